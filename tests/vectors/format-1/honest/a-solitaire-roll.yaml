---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
level: easy
solo: east
seat: north
key: yXGD8JpTYkxyE486SpWmrGtLE/ZpOYgo1drJn3wM2AQ=
salt: oxEJ562iEKbISoL9cFjzxpy57EAUGX2K6m3ePirMAck=
lock: +SYPSu5B2IfsKoCaBGy/vdy8nZAZCyPsbPLCtfD8O2s=
ruleset: '{"cards":4}'
sig: Fj1hEV4LWfArBGo7LosRWVLL/mI0bsNvWnFbkx7Kr1lLJ686HropS6N/q6fl0EG/7saFQhyZvAkABACbA5AsAQ==
---
entry: 2
seat: east
key: yXGD8JpTYkxyE486SpWmrGtLE/ZpOYgo1drJn3wM2AQ=
salt: 4V+umY/mWvFVEfaOS0fcSyGGW3tOM5y7c2Oj6uMx0cg=
lock: nZkZj9rYI1yy5egGToDmm8uzKV+bYnz/7Tv4sRngMCU=
joins: HX5NknAhe52t3gWivqKTj6I5y5fA7ScEXT8ANtY8A78=
sig: dUh4DVol+n4p2GDQCGfbloMy93ZWUEMxqEW8V73X+Lvp3I0l0V2Nr94C9Sa5NoOuawwCSdbR/dNGqRT75WTcDw==
---
entry: 3
seat: north
do: roll
prev: ORlwvDIh6bfa13dBVqK6oWZ5WgvGB3LhJ8dOKxKNwmk=
cut: v0IXc2KgTj4DT+zQeo5nnN2/zudh+vtxZSAHMmv3DRY=
sig: H5HvvxJZfl79CZ2DzqL42byL7AAlPbzx1XMEKTHkPjEL2kFs2GD68mgMNLoKZIvyPnSmWSnUGWodIJ+QfFqzCA==
---
entry: 4
seat: north
do: pass
prev: ue2d20NiIw97aCkteg3cACxjhXeFJ0lgpxCy6aXOLX8=
sig: Wcjb2ujC1HJ9qTcxYOiY5a5Ufmr6uxJCHx4QQYQz0bDC5tBYwFvcJ7LSG5xNz45FhSkAyrWe2QoMaFzOddNhBQ==
---
entry: 5
seat: east
do: pass
prev: Sk8hUnwFg7u58E4a8ztFoVnS3o2TsBgEdD8pP+nANfw=
sig: zTcLN4AnknQ+n50P8M8+gEkxQEsfvXceiwsjdOfZ4zZI10bAkTf20Ie9dDntTrCQbXQa0emmVf074Vmn3/Q0CQ==
---
closing: reveal
secret: vHKVB6x00M/phU/xRDB5INV99+HOl3tekn0JFSGhMwI=
seat: north
game: HX5NknAhe52t3gWivqKTj6I5y5fA7ScEXT8ANtY8A78=
after: 5
sig: xt7s0l+6IYicMKmZIrqodMXsSKh6yqc/K++FeXrT1I+PVVHpM5XNhmtBpcG0K6p54inrpw8aImaBmqN52oA+BA==
