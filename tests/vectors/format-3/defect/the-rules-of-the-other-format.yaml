---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: HRsTtknHrNns50iG0Y6xXo2lcT4a96UFgiSTFg+ucaw=
salt: yq/xCdEmq6Eww+OIq8jOLAB3Yg/sql0qhV0C8LQg1k0=
ruleset: '{"cards":4}'
sig: JRNymf/QuQf7gDpPoLmfpawF4W45nuPEt5qSkLiE5pB9wzEsY8uEQRiMySXaM7lDzNNiJkxpelL4Y7Gs7EQ7Dw==
