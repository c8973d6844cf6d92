"""Playing with a server, with no screen in it. `games/synced.py` drives it once a frame.

`schedule` picks the next call, from `sync` or `leaderboard`, and `session` makes it on a thread,
through `client` and `transport`. A round of sync sends `items`, and its reply goes through `merge`
and `slot_merge`. `account` is what is stored of all this, and `owners` says whose each game is.
"""
