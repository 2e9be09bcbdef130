package discord

import (
	"net/http"
	"runtime"
)

// roundTripOnPaddedStack is via.RoundTrip, with some unused stack held while it waits.
//
// Go gives a new goroutine a stack that fits the average of those alive, and in a busy
// bot most are waiting here. Unpadded, that comes to 4 KB: nearly every goroutine
// outgrows it, and copying them takes a tenth of the processor time. Padded, it is 8 KB.
// Too much padding makes a request outgrow that too: with a new Go, look for
// runtime.newstack in a profile under load.
func roundTripOnPaddedStack(via *http.Transport, req *http.Request) (*http.Response, error) {
	var padding [1 << 10]byte
	res, err := via.RoundTrip(req)
	runtime.KeepAlive(&padding)
	return res, err
}
