---
entry: 1
format: 99
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: HRsTtknHrNns50iG0Y6xXo2lcT4a96UFgiSTFg+ucaw=
salt: yq/xCdEmq6Eww+OIq8jOLAB3Yg/sql0qhV0C8LQg1k0=
ruleset: '{"cards":4}'
sig: iOD1GexwmdiXmEv3Ow8FCln7H+RYS87nbUKT96SynUVVdI4HUM1vIfZyIZ9PCyvfaekKGq7kHs63THdja0/aBA==
