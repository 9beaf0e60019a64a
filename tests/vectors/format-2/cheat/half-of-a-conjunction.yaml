---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: SyN3g9hOWzsFAv1E+kKoretrQw0HUbGzLijpxqIRnwI=
salt: Y5v3m6WM2eETLtWBMoxFuI4+7/MS0EFj38UrlEVSQgM=
lock: Ylm32xTAUjTH1zGa5c906y8TlJHUixkl6pRmlbEnmyc=
ruleset: '{"cards":4}'
sig: C186mEjZpOz5Ga5eNq0utkJzGcPT/8+0dJQKmK1uDWgCl7HoZi8miHmZjZoVPq8lKEDiqqPe5YeOR6KTu6F0AQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: EbuyOHxabD12RjOvKGBbNvzHBSLeCGM3huAxQU/a6s0=
salt: iFhd9r+a+DtLHPE+mCCD0cm9eeYSBkB9cmLjS3kMRuQ=
lock: d1NB42ScgWytoO93cZO2/imugSTWXS97J8W7eRYC4dU=
joins: lCUwZw+gUkIi2UexyIHzLO+2Tabitaprk8SE68rE5g4=
sig: oJJospm6B2S0sRBH1KOMYO23oNj6dAVaB0lLTi3/uqa+6FprhO3A0+crVqCcVlSMqm8b9SoJeME3KujvyQTpDA==
---
entry: 3
seat: north
do: shuffle
prev: qYbermJiZ6dbRqxUlrk72hbT+J8eOck+/aVE3CN671s=
tokens: BPzl7aEu9GRedGQryEFYpOKQJQjrTvY5KWTtEf2X6Qdmh+tfz4LjW2q0qbP0Tettx1yifF26QpdMJJt+KNyGQTpgkF8yAMjTk1aAt/GAFHTKNx8DPZnHL8Z/Mly2hWFbYItWRn5EbNF11K1H8fgJinAZsIFLNkUfn6/MnUUEf3w=
sealed: bhRKjzCeESX5ZwlmxGU8muVKeDGhNi2PWF1W0kCdNIdwJAmTI9Lph6atwV68dINxuBvvQejg8aNK52guO+1gtCZ4NbNccxpZBEV8ow==
proofs: AAABAAzjg4znC5Nkd3Awa+avDzF0IKMT+gu2CCD9EcoIaE4dCyjwi6LlbAr6Ez5REM4S7PQ0luWpMOA/U05viuvsK1cNzK0s9YKPmLsgR5dBxt6hwgS6e99KklXrr1+iZmdk1Qig+w1+f5jPpGd/9kUr4kt9HUq5IxyCU+b24RdYw6B4C8CS49+HDsU37CFMX5zR4Bum2kYyyubaooSBbmk05swM910WTJllDqgaRIX9iSxYzgmp8gg3gh2k49K8CsmtFgMDM6de/wnWZdySgSubb+SoqxSrf8cguONrc564ClA0D1stMiMXZOqltSQRlLCFeje2hwN4r0Q3ZrSUO7c4beU=
sig: Mq9f7/Wpl/KADFQeIDWayHjEQ0MtC7VYgycK2DcGhTvHqwztABbSDc0cOmHAIaUufSscSNg2M5+8Em0GMkipCQ==
---
entry: 4
seat: north
do: brag
prev: WrtH9OwCenSOamcFlGev//1FXDV73Np48bZ3k7nVVaU=
proofs: AAABIApwibAw7UTXhIGPz0Ozb1Z8IMH/cNGTTJcqlkY9D65kBT77X6u2hS/unoAY8SsGHQQEq6Ka5RVwd/W1jORjgvIMQAnru8WPtyyauejrYTx1YPOgo/5vnK0td7uO48WygwXyA4sTMfZFzxDqNxShpO33F9ftsJGIFQA220H71+OTBZ/lZqTKWU9YWcrM+xU92MpXCh0ovwELP4yjZfHboDUDYxmGXFrIAz1PUxO+sbakfknUKnaKhqGw8YEWvf9u5AMS2YtgWZMlEFAKADmVHPRPUDxQ2kH2GAnE1b7T4lF7BuNB42B94axREGSXea7RZq11jQHdWfT4dwwF006L4IQHu0x/SPVYMMX+8F3pX/lFr7yIjpcZaFcnH8bpVreS/w==
sig: 7sQx8uOXAgjgGO7Tilii6BNJ6Co3ewtjmW2HEZDuBjua9S00qAgFi3PrSlGSpOGKEnymrs7YOvlmlwBL2RBwDg==
