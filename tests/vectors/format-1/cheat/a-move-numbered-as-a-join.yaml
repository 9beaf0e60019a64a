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
key: /vt24rjenoxUkFpOwfjTxPeVCGDHE3kEM/FbSgG9QjM=
salt: BlQt53hyFjV3rfBxcqTGaDL/BssFfx/og0/zS6PUIwQ=
lock: nEC/kzpjLwCYBc9W3MDk67kI4wy/8xl7PFPFAhkFemE=
joins: VLb0bxOsLTXUczsQ5Hc+RY12E0zeUUXUBdQByhPQjcA=
sig: Z+IzOL8VvFAqmRIxcK9q1tisH3GgJ3cEVFtkppxH/zJTDo7BKhEJ91gMLr91wzOL/Y0wYqHFR6DA2Zfv+fwkCw==
---
entry: 2
seat: north
do: pass
prev: X+x0EeoK0xSWwwmlG+mK9X/UhjvkwvNvtguTg6cU1BA=
sig: F+sMdnUVMygBrnH1iQ1YlktZ+4NBPVLblufoaPPvp2tuNP7JP9UDMNZpOO2DcxkpM/NZQaQEHecw/SqOKI72Cw==
