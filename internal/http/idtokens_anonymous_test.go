package http

import "testing"

var (
	anonymousUser = claims{"firebase": claims{"sign_in_provider": "anonymous", "identities": claims{}}}
	linkedUser    = claims{"firebase": claims{"sign_in_provider": "anonymous", "identities": claims{"google.com": []string{"1"}}}}
)

func TestAnAnonymousFirebaseUserKeepsTheirPlayerWhenTheySignIn(t *testing.T) {
	p := newProvider(t)
	onEachStore(t, withKey, func(base *site) {
		s := base.operatedReplica(p.trusted)
		for name, headers := range map[string][]string{"ada": {s.newPerson("Guest").bearer()}, "bob": nil} {
			first := s.signInWith(p.token("anonymous "+name, anonymousUser), headers...)
			phone, same := person{s, first.text("token")}, object("id", first.text("id"))
			s.signInWith(p.token("anonymous "+name, anonymousUser)).want(200, same)

			s.signInWith(p.token(name), phone.bearer()).want(200, same)
			s.signInWith(p.token(name)).want(200, same)
			for _, stranger := range []string{p.token("anonymous "+name, anonymousUser), p.token("after " + name)} {
				if s.signInWith(stranger, phone.bearer()).text("id") == first.text("id") {
					s.Errorf("%s's player went to another subject", name)
				}
			}
		}
	})
}

func TestAnAnonymousSubjectThatGainsAnAccountIsKeptForGood(t *testing.T) {
	p := newProvider(t)
	s := newSite(t, Config{}, p.trusted)
	phone := person{s, s.signInWith(p.token("ada", anonymousUser)).text("token")}
	ada := object("id", phone.id())
	s.signInWith(p.token("ada", linkedUser)).want(200, ada)
	s.signInWith(p.token("ada", anonymousUser)).want(200, ada) // an older token, which has yet to expire
	s.signInWith(p.token("bob"), phone.bearer()).want(200, `{}`)
	s.signInWith(p.token("ada")).want(200, ada)
}
