---
entry: 2
seat: east
key: /vt24rjenoxUkFpOwfjTxPeVCGDHE3kEM/FbSgG9QjM=
salt: BlQt53hyFjV3rfBxcqTGaDL/BssFfx/og0/zS6PUIwQ=
lock: nEC/kzpjLwCYBc9W3MDk67kI4wy/8xl7PFPFAhkFemE=
joins: VLb0bxOsLTXUczsQ5Hc+RY12E0zeUUXUBdQByhPQjcA=
sig: Z+IzOL8VvFAqmRIxcK9q1tisH3GgJ3cEVFtkppxH/zJTDo7BKhEJ91gMLr91wzOL/Y0wYqHFR6DA2Zfv+fwkCw==
---
entry: 3
seat: north
do: pass
prev: X+x0EeoK0xSWwwmlG+mK9X/UhjvkwvNvtguTg6cU1BA=
sig: 6OJGJqHHbwyXi4gbZuE9B56puhHvAP65WDwdQq0eFLHfFGp/vDR3Jk5GLggOeii3k8BWPs69NUOPSuwM1LleDg==
