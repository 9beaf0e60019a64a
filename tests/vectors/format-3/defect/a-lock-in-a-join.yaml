---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: D6Yo0cOKC2AX1S87pou9CxJxNufb9sH78QDHAhZ2b40=
salt: +bxbjfISvsBN6eOV+t+04nnMIwTkV9Ih1MVT8B2/Vj8=
ruleset: '{"cards":4}'
sig: K+cstQJ11iDE53jfCFl2vKni/k7mU/9AWkav3+bpPaPhntt9gQMPV3bB0GIXZUCHamHmDyh2CgmU+O7ujvLYCw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: d9K1KMI7d4zHv4TgKgCCF2ytIP/1p8zTQc/gUP1XY3k=
salt: sfAhIsVhxMv2E6WLumwoKSeZtbnf1pIJW8VSeXp643E=
joins: xgF521GKu7fCN09G8RoIF2UIiIbooL79psKLzi1JAZU=
lock: BwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwc=
sig: buhDFD5WJq8nuAIShi1sPK/8vsWvGx+8SgF2S0clUgzd/Sv6beC1/8MmMPckg9m5XujxrsmVBZfRE+qPuqYCBw==
