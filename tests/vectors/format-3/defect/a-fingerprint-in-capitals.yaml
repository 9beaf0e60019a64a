---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: HRsTtknHrNns50iG0Y6xXo2lcT4a96UFgiSTFg+ucaw=
salt: yq/xCdEmq6Eww+OIq8jOLAB3Yg/sql0qhV0C8LQg1k0=
ruleset: '{"cards":4}'
invited: ABCD-ABCD-ABCD-ABCD-ABCD-ABCD-ABCD-ABCD
sig: sG9lpounyKCfo2Or5U1A7WSG8LXPOnH3s7Sew2ITMCVg12/xOcTBb8BxH3HilT2/MX3axVwogZZ+TPMjobp5Dw==
