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
invited: 5b8a-0c2f-edd9-9aa8-a961-6850-8ee4-09ee
sig: TLGLJ7hH9FPiZfwAGM8S6X0ZvpmBWvs5c2wXCxjcAZr0tQLl1PAoUCY0d1cmUb/16MEDjmAmSkBZJ51G6DX2Bg==
---
entry: 2
seat: east
key: /vt24rjenoxUkFpOwfjTxPeVCGDHE3kEM/FbSgG9QjM=
salt: BlQt53hyFjV3rfBxcqTGaDL/BssFfx/og0/zS6PUIwQ=
lock: nEC/kzpjLwCYBc9W3MDk67kI4wy/8xl7PFPFAhkFemE=
joins: uGexhwq0YNnv+0oSJsUYhCYE7xxx+wiv/DTDCHtJZ4w=
sig: tSLXG+adhFgMdooqQjUgoQy9/0qmL9oqeCpkrDdlM0dc5Djv1DFfeUVm9j9fQV9UgY99AeF0MO1GSz77TcbKBw==
