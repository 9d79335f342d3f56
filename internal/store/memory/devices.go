package memory

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Devices implements store.Devices.
func (s *Store) Devices(_ context.Context, player uuid.UUID) ([]store.Device, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.player(player); p != nil {
		return slices.Clone(p.devices), nil
	}
	return nil, nil
}

// AddDevice implements store.Devices.
func (s *Store) AddDevice(_ context.Context, player uuid.UUID, device store.Device, most int, spend *store.CodeHash) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(player)
	if p == nil || spend != nil && !s.canSpend(p, *spend) {
		return store.ErrNotFound
	}
	if len(p.devices) < most && len(s.tokens)-len(s.players) >= s.capacity {
		return store.ErrFull
	}
	if spend != nil {
		s.dropCode(*spend)
	}
	if holder := s.tokens[device.TokenHash]; holder != p {
		if holder != nil {
			s.signOut(holder, device.TokenHash)
		}
		s.keepNewestDevices(p, most-1)
		s.signIn(p, device)
	}
	return nil
}

func (s *Store) canSpend(p *player, hash store.CodeHash) bool {
	code, found := s.codes[hash]
	return found && code.record.Player == p.ID && s.speaksFor(code.record.Maker, p)
}

func (s *Store) speaksFor(token store.TokenHash, p *player) bool {
	return token == store.NoDevice || s.tokens[token] == p
}

// DeleteDevice implements store.Devices.
func (s *Store) DeleteDevice(_ context.Context, player uuid.UUID, token store.TokenHash) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.tokens[token]; p != nil && p.ID == player {
		s.signOut(p, token)
	}
	return nil
}

// ReplaceDevices implements store.Devices.
func (s *Store) ReplaceDevices(_ context.Context, player uuid.UUID, ifToken store.TokenHash, device store.Device) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(player)
	if p == nil || !s.speaksFor(ifToken, p) {
		return store.ErrNotFound
	}
	for _, code := range slices.Clone(p.codes) {
		if s.codes[code].record.Maker == store.NoDevice {
			s.dropCode(code)
		}
	}
	s.keepNewestDevices(p, 0)
	s.signIn(p, device)
	return nil
}

func (p *player) indexOf(token store.TokenHash) int {
	return slices.IndexFunc(p.devices, func(device store.Device) bool { return device.TokenHash == token })
}

func (s *Store) signIn(p *player, device store.Device) {
	p.devices = append(p.devices, device)
	s.tokens[device.TokenHash] = p
}

func (s *Store) signOut(p *player, token store.TokenHash) {
	at := p.indexOf(token)
	p.devices = slices.Delete(p.devices, at, at+1)
	delete(s.tokens, token)
}

func (s *Store) keepNewestDevices(p *player, count int) {
	for len(p.devices) > count {
		s.signOut(p, p.devices[0].TokenHash)
	}
}

// CreatePairingCode implements store.Devices.
func (s *Store) CreatePairingCode(_ context.Context, code store.PairingCode, most int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(code.Player)
	switch {
	case p == nil:
		return store.ErrNotFound
	case s.codes[code.Hash] != nil:
		return store.ErrConflict
	case len(p.codes) < most && len(s.codes) >= s.capacity:
		return store.ErrFull
	}
	s.keepNewestCodes(p, most-1)
	p.codes = append(p.codes, code.Hash)
	s.codes[code.Hash] = s.codeExpiry.add(code, code.ExpiresAt)
	return nil
}

// PairingCode implements store.Devices.
func (s *Store) PairingCode(_ context.Context, hash store.CodeHash) (store.PairingCode, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, found := s.codes[hash]
	if !found {
		return store.PairingCode{}, store.ErrNotFound
	}
	return stored.record, nil
}

func (s *Store) keepNewestCodes(p *player, count int) {
	for len(p.codes) > count {
		s.dropCode(p.codes[0])
	}
}

func (s *Store) dropCode(hash store.CodeHash) {
	stored := s.codes[hash]
	s.codeExpiry.remove(stored)
	delete(s.codes, hash)
	p := s.player(stored.record.Player)
	p.codes = slices.DeleteFunc(p.codes, func(each store.CodeHash) bool { return each == hash })
}
