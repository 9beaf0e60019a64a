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
sig: Pdvcwe2C/Zh1W1TJNwR5ZVce3GY62rf+GOPfTpT0uQM1D0B2mtFkeWQ/gHKw91KdrEByq8Tg18OXWWZpldD1AQ==
