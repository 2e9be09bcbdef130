package settings

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpproxy"
)

// Proxy chooses a request's proxy, by the rules of Go's standard library.
func (s Settings) Proxy() func(*http.Request) (*url.URL, error) {
	config := httpproxy.Config{HTTPSProxy: s.HTTPSProxy, HTTPProxy: s.HTTPProxy, NoProxy: s.NoProxy}
	choose := config.ProxyFunc()
	return func(r *http.Request) (*url.URL, error) { return choose(r.URL) }
}

// checkProxies refuses what httpproxy would pass over in silence, or the gateway could not use.
func (s Settings) checkProxies() error {
	if s.Origin().Scheme == "http" {
		return errors.Join(checkProxy("HTTPSProxy", s.HTTPSProxy), checkProxy("HTTPProxy", s.HTTPProxy))
	}
	return checkProxy("HTTPSProxy", s.HTTPSProxy)
}

func checkProxy(field, address string) error {
	if address == "" {
		return nil
	}
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	proxy, err := url.Parse(address)
	if err != nil || proxy.Hostname() == "" || proxy.Scheme != "http" && proxy.Scheme != "socks5" {
		return invalid(field, "empty, or an http:// or socks5:// address, such as http://proxy:3128, with any password percent-encoded")
	}
	return nil
}
