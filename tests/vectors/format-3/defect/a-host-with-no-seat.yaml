---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: south
key: HRsTtknHrNns50iG0Y6xXo2lcT4a96UFgiSTFg+ucaw=
salt: yq/xCdEmq6Eww+OIq8jOLAB3Yg/sql0qhV0C8LQg1k0=
ruleset: '{"cards":4}'
sig: n7af/QCD83+GCVvbhvu+ybftx7QvLNOH/kar7nFeajUOoe1VCwUugfIF4IEKrZiY+AJ67Z1Sy7j8XXOB4H8lDQ==
