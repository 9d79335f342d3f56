package main

import (
	"context"
	"math/rand/v2"
	"time"
)

// runGroup makes a group. Friends join it one by one, play the daily, and see how the others did.
func (v *visitor) runGroup(ctx context.Context) error {
	owner := v.signUp(ctx, "Owner")
	made := v.call(ctx, "POST /groups", `{"name":"The office"}`, 201)
	group := "/groups/" + made.ID
	now := time.Now().UTC()
	year := "?from=" + now.AddDate(0, 0, -364).Format(time.DateOnly) + "&to=" + now.Format(time.DateOnly)

	for range 1 + rand.IntN(12) {
		friend := v.signUp(ctx, "Friend")
		v.call(ctx, "POST /groups/join", `{"invite_code":"`+made.InviteCode+`"}`, 200)
		daily := v.call(ctx, "GET /puzzles/daily", "", 200)
		if err := v.wholeGame(ctx, daily.ID); err != nil {
			return err
		}
		v.call(ctx, "GET /players/me/groups", "", 200)
		v.call(ctx, "GET "+group+"/days/"+daily.Date, "", 200)
		v.call(ctx, "GET "+group+"/leaderboard"+year, "", 200)
		switch rand.IntN(10) {
		case 0:
			v.call(ctx, "DELETE "+group+"/members/"+friend.id, "", 204)
		case 1:
			v.call(ctx, "DELETE /players/me", "", 204)
		}
	}
	if rand.IntN(2) == 0 { // the others go when their members expire
		v.as(owner).call(ctx, "DELETE "+group, "", 204)
	}
	return v.countIn(&v.soak.groups)
}
