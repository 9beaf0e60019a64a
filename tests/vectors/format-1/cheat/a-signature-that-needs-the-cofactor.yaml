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
sig: brYGWtu0caQpssT/KOxgHy+dQtJTJfQAVzaXTT1+Q3CtyvlqpTQ7BQyCs9B84AB5+zydAYX6eKQnlz4NzAeSDw==
---
entry: 2
seat: east
key: 7ch21oMf0hBdC0OJyi4oMWZGkokUbizgb67+mLIlSN8=
salt: BlQt53hyFjV3rfBxcqTGaDL/BssFfx/og0/zS6PUIwQ=
lock: nEC/kzpjLwCYBc9W3MDk67kI4wy/8xl7PFPFAhkFemE=
joins: VLb0bxOsLTXUczsQ5Hc+RY12E0zeUUXUBdQByhPQjcA=
sig: 6bL+mBWH765kePSLofpgzsYSbQ4m3ecqCiT2QNzXg+UEnTm6ltzNvCuNdoji7ARv7AmtXkpI0yOtSzSK1IOBDA==
