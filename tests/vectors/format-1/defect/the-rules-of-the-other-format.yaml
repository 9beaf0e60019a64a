---
entry: 1
format: 1
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 9+rJYcweNTYZtt3N1Y/vgEQx8/1yoHRsVYzQv7ubPuc=
salt: zO0uFjEkNatFFZbHlJ48peJjGlCqmX1l6DzKeNwTiRM=
lock: 4jxq++7uFnTqf+s9BNZt8TmPYPouIT24ye33wJi93wU=
ruleset: '{"cards":4}'
sig: jcB8u0ArklznCqbOAerYiI+GSBA/wn5Tg6UaSHfM9TU7vjMsi3yWgnQZwEn9EDuhy/gvSZCgd0wdUMsGrCiIDg==
