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
invited: 4637-9612-0854-812a-83fd-fd54-1f5a-c93c
sig: i3uISmeg8u+tTX+tHpmSiyEQDbOX4TDfp8UVlHuNGbf27yA3smTQfT0xVKaGeapnI9p5Cwkcu/GQD+aKD5bxAw==
---
entry: 2
seat: east
key: /vt24rjenoxUkFpOwfjTxPeVCGDHE3kEM/FbSgG9QjM=
salt: BlQt53hyFjV3rfBxcqTGaDL/BssFfx/og0/zS6PUIwQ=
lock: nEC/kzpjLwCYBc9W3MDk67kI4wy/8xl7PFPFAhkFemE=
joins: Cej2KXoDUFuDtIEtR+BNxVn7t+/wOIJVWzZXIFxl95I=
sig: hPV3qpE4/bhIXCCO+p6YhRbsYa5NbMhhzHk7hEhpmWFsAPqmNegSZG4ih94ori3PW0wjKmuVk8+SbMsJmliUBw==
