---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: WfxSZ6+3pwruPDa8EmHc4s7ujCkHHDzLbleWYpwsylw=
salt: fp1RgaWEugZyK//nWWvGAiZzz1ajcyU6Nh51j7MEkX4=
lock: fI/l4Ayjh0X3tmVpPLU9yUAgcYYckzDvdFwDAC1BHKA=
ruleset: '{"cards":4}'
sig: ltHyuH5yC3m4l710R1EETs7Md43cUz1meDKkEKIwq/cCpOdjQ23AKb/KXxni7pEGZQXJUb5GtZd1DnohmfyRAw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: MimenspoCO0i9VYIHMs+CTIQg6fy1bY97/8g379Qutc=
salt: nwUvbvjp4pxyPTNAUnayeqZCZMRhRWBZqEDn576gkLk=
lock: i1SrycFGS6J2UEfC+qcoKfTGXtGt1SjIorQDGTx7zIY=
joins: BSp7Nf5BEvWyY4S2oqsrsyfIxUZSnTin1Kzfg63Zug0=
sig: jF0+njclD8r/IepwtwEk7WDTDonStr7ZLxzm4JO5gaXcAcf5yJTS8toYKLBSSLO5lWqYlIHonr39XKkbdeemBA==
---
entry: 3
seat: north
do: "pass\u001b[2J"
date: "1970-01-01T00:00:00Z"
prev: AtUTPBj77I8RmZ3hNftUH7iYHj9oJNF78tJNvoOlVV4=
sig: W/YnXRtbAr+WU6IFCKuqj5w0w1ci7vwM0/sPLLEoP5nfPCRkB/qy3L4p1/kITj0WR98ftJPEKmCAikXz2bmNDQ==
