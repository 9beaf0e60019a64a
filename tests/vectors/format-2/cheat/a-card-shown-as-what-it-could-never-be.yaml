---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: pw1Ixf0PlhNqW/wvjCiLYwxscsrsxLN962+PBj6mSlU=
salt: P3irYUq+zt8HG0LAER6j6mSltJwMdPDOJEwryiOGuTw=
lock: whnFa2MvfHxth2ZBUBAg6/f/lcanovpogc3mgY3Gdts=
ruleset: '{"cards":4}'
sig: 6rgvyCzJfPosNVOe+SqeMR28ocYNrwKOj/tIzsNZbx+1swLo+qn1bOlCJpaY9FhOkCqasJL24Q6IYta6F7JSDg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: HQM6/NwcZp/fgOGm/4kgj1Ihsox6b0YO/BfNDtEC1IU=
salt: g7Lx+vTgIeVJ2Gt4HAP63sDyPF5DhVfg+IiRWfvlEmo=
lock: G15BACvx5I+gO/TidxV1I+/o4HTbjZfPO29WUcmMIYw=
joins: GEbkNYbI+Sjd4np5WvQmqd602Ch66YzA2nmkh9aD4Xc=
sig: NUEP//XKye6ub/+HbiAM8DhfdI1CfItgSU9zdmdPluSAGPYedBlkUbfsA5+I6gyuftibnuFbJaWwEYhf3z5aDA==
---
entry: 3
seat: north
do: shuffle
prev: PQcHXyQCOg7WQhnItk0bxx4BUNv1PidcBC99k3/kpUg=
tokens: pk4uco13z1/iOeMmomZBolKRa1rutjigYnjq6P6zElQYJGTrV2X7eoSU7VbPIWGywssjG+9VDsQSiSGFDBCRScaxExsnn13RtFjSSrSbD5mVuExuim0hiheAuqNX0BFvuLusMSSoPFyCfAFRzQ1fGKEu6w4kG8JQkDJWxaL8jlA=
sealed: 1DDur4gk4SKf4aOe6OowgpHBtAJPXf3eAv93J7+1egy/upIr4VagVovSG0WFBq/wXNkXu15unYuts4Ix7QTgtx7KZdC6aVZIOSFhlA==
proofs: AAABAAnAgJyCriVhTmXRzfR2T1yHy31TACkDLvzjMJX20YXpAufuh2SQnl8+ohMBUU0sMjUQ9blFF0Sck9YTtnOo+7sAbQhDjPYqfutHdzyGc5P3or/PJPkVrsskcSKpfEqDoAD3MULmZeH9g4wbzfhZEiaI37r3DaLWok1NrKKGjgVNCwiI925ZdzDJ/R8f+Pnej1521cG572n3Ntt1BqDXCHEAAvuN1GHmM+cp4DNjhgz5cKAxPObLdTh3a2lXDqVpkgvJL2AeKgrHFeJdjEyr68e3lvZ0QkjN8EFCUpLBsiZJDl2MVdJUvCDnL+LMtmDIlFxlebE7LZTkLrwKrNsOilc=
sig: 0r8NurE27rh6u/sQAmSSNWEaqqEcf+7gW75TDvgAdAgesT/Qhly91r4/5o1LX6gwF3U+ZRp9OdZ5Q+IPdnFyCw==
---
entry: 4
seat: north
do: top 9
prev: t85af1VixD8R63ePZ5rCggSg/KMI0HCDEkFFX/FTmeM=
sig: GqfcI9V1Te1ccPhCJaI0w3tUDb6XyhDmP75wbVpHoXGwt3E8juhP/FYX8uMRgRJfXMpMNrk/fHtg/I/Hr3mWCQ==
