---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: tPPOiaFlDsrA5KUKKuCfwmvvP/v9w8fU7YbSyTDa0IE=
salt: 0Db8JUmvshRtE1Og6tIAJWIGyXDBlTvYQhYw19n7J1Q=
lock: N9eCBznAs7CoEisSFMtnRysLVb1WSBoFzr4MkbKl4AE=
ruleset: '{"cards":4}'
level: easy
solo: east
sig: 74qb2ZxT7f/0OivYR7nd4OorUqY8zTHj/OkyR4OSbYMBcUBuTl58UXC1yJ87373sLDX+X0X41Ii884065HfoCg==
---
entry: 2
seat: east
key: /vt24rjenoxUkFpOwfjTxPeVCGDHE3kEM/FbSgG9QjM=
salt: BlQt53hyFjV3rfBxcqTGaDL/BssFfx/og0/zS6PUIwQ=
lock: nEC/kzpjLwCYBc9W3MDk67kI4wy/8xl7PFPFAhkFemE=
joins: tprMqCtwMs8kGb1rtEUXt1pc19KLOx1bsOJPwTekDUQ=
sig: s3J3IMeiCVk4sZUzbo/vegz1EJoMEylp4I4qZgzKgJ1LqbGYQkoRIXD65B7sYVojmqJCjRt0UPU2dHa8Xs5yAA==
