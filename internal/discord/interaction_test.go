package discord

import "testing"

// Discord sends nulls and fields that the simulator leaves out.
func TestAPressWithNullsAndUnknownComponentsDecodes(t *testing.T) {
	i, err := decodeInteraction([]byte(`{"type":3,"token":"t","id":"1200000000000000009","guild":{"id":"7"},"attachment_size_limit":10485760,
		"member":{"joined_at":null,"premium_since":null,"nick":"\u00c5sa","avatar":null,"permissions":"8","communication_disabled_until":null,
			"user":{"id":"1","global_name":null,"accent_color":null,"primary_guild":{"tag":null}}},
		"data":{"id":2,"custom_id":"x","component_type":2},
		"message":{"timestamp":"2021-05-19T02:12:51.710000+00:00","edited_timestamp":null,"components":[{"type":17}]}}`), 0)
	if err != nil || i.Data.CustomID != "x" || DisplayName(i.User, i.Member) != "Åsa" || !i.OnOldMessage() || i.Member.Permissions != 8 {
		t.Errorf("%+v, %v", i, err)
	}
}

func FuzzDecodeInteraction(f *testing.F) {
	f.Add([]byte(`{"type":3,"token":"t","member":{"user":{"id":"1"}},"data":{"id":2,"custom_id":"x"},"message":{"components":[{"type":17}]}}`))
	f.Add([]byte(`{"type":2,"token":"t","member":{},"data":null}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if i, err := decodeInteraction(data, 0); err == nil && (i.User == nil || i.Token == "") {
			t.Errorf("%s is taken with no user or token", data)
		}
	})
}
