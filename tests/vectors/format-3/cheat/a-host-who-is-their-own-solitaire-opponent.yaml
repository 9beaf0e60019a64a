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
level: easy
solo: north
sig: InFFIZfAzpeKoP5ZrXT8xYgArrmIKDbzazA1TiYJUBfS5SZwz8iWT+5D9GRKSZb/IozOhPI+0GUtZOC7jxTjCQ==
