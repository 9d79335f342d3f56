package players

import (
	"context"

	"github.com/mileusna/useragent"

	"fivesix/internal/auth"
)

// Only these names go into a label, so it is never a client's own text.
var (
	browserNames = map[string]string{
		useragent.Safari: "Safari", useragent.Chrome: "Chrome", useragent.HeadlessChrome: "Chrome", useragent.Firefox: "Firefox",
		useragent.Edge: "Edge", useragent.Opera: "Opera", useragent.Vivaldi: "Vivaldi", useragent.SamsungBrowser: "Samsung Internet",
		useragent.FacebookApp: "Facebook", useragent.InstagramApp: "Instagram", useragent.TiktokApp: "TikTok",
	}
	systemNames = map[string]string{
		useragent.Android: "Android", useragent.Windows: "Windows", useragent.MacOS: "Mac",
		useragent.Linux: "Linux", useragent.ChromeOS: "Chromebook",
	}
)

// maxUserAgentLen is more than any browser sends.
const maxUserAgentLen = 512

// labelOf names a device by its User-Agent, as in "Safari on iPhone". It is empty if the system is not known.
func labelOf(userAgent string) string {
	agent := useragent.Parse(userAgent[:min(len(userAgent), maxUserAgentLen)])
	browser, system := browserNames[agent.Name], systemNames[agent.OS]
	if agent.IsIOS() {
		system = agent.Device
	}
	if browser == "" || system == "" {
		return system
	}
	return browser + " on " + system
}

// LabelDevice gives the caller's device a label, if it has none.
func (s *Service) LabelDevice(ctx context.Context, caller auth.Caller, userAgent string) error {
	player, err := s.rejectExpired(s.store.PlayerByToken(ctx, caller.Device))
	if label := labelOf(userAgent); err == nil && player.Label == "" && label != "" {
		return s.store.LabelDevice(ctx, caller.ID, caller.Device, label)
	}
	return err
}
