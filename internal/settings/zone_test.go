package settings_test

import (
	"archive/zip"
	"go/build"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"simon/internal/settings"
)

func loadZone(name string) (settings.Settings, error) {
	return settings.Load("", []string{"SIMON_ENV_FILE=" + os.DevNull, "SIMON_TIME_ZONE=" + name})
}

func TestEveryZoneInAnyLetterCase(t *testing.T) {
	zones, err := zip.OpenReader(filepath.Join(build.Default.GOROOT, "lib", "time", "zoneinfo.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = zones.Close() }()
	for _, zone := range zones.File {
		for _, typed := range []string{zone.Name, strings.ToLower(zone.Name), strings.ToUpper(zone.Name)} {
			if s, err := loadZone(typed); err != nil || s.Zone().String() != zone.Name {
				t.Errorf("%s gave %v, %v: does oddWords lack a word?", typed, s.Zone(), err)
			}
		}
	}
}

func TestTheZoneIsUTCUnlessOneIsNamed(t *testing.T) {
	if s, err := load(write(t, "time_zone: \"\"\ntoken: "+token), "TZ=Asia/Tokyo"); err != nil || s.Zone().String() != "UTC" {
		t.Error(s.Zone(), err)
	}
	for _, name := range []string{"New_York", "America", "UTC+2", "+02:00", "local", "../UTC", "Pacific Standard Time"} {
		if _, err := loadZone(name); err == nil || !strings.Contains(err.Error(), "SIMON_TIME_ZONE (time_zone) must be a name such as America/New_York") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
