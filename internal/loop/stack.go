package loop

// growStack takes a new goroutine's stack to the 8 KB that a task needs, in one step while it is
// shallow. Left to double twice in deep calls, it takes a twentieth of the bot's processor time.
//
//go:noinline
func growStack() {
	var frame [4 << 10]byte
	use(frame[:])
}

//go:noinline
func use([]byte) {}
