---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north a b c d e f g h
seat: north
key: HRsTtknHrNns50iG0Y6xXo2lcT4a96UFgiSTFg+ucaw=
salt: yq/xCdEmq6Eww+OIq8jOLAB3Yg/sql0qhV0C8LQg1k0=
ruleset: '{"cards":4}'
sig: ULjUjJyyBVaFkWA1rIImYFivG1JJcXopoD1b59IAFDPNDsQWji2jWFbXZRxXm5sfzQElb8oQzucl9GUmZPRxBQ==
