---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 99
scenario: evening
seats: north east
seat: north
key: HRsTtknHrNns50iG0Y6xXo2lcT4a96UFgiSTFg+ucaw=
salt: yq/xCdEmq6Eww+OIq8jOLAB3Yg/sql0qhV0C8LQg1k0=
ruleset: '{"cards":4}'
sig: HlH1DBaGZ80zvvYruwmgfTbnlOtFWjIScwUWqpV9Dwc2qmmpv9Chyn6G9JcOIBcPtrq5oRmomcP9UaxUA6iCCw==
