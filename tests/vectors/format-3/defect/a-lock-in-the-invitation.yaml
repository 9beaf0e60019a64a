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
lock: BwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwc=
sig: YXdsr7ibIoXilSSGtIIhHuPJ8fUkKpuC5Pwv3Cj9PNI+2EtO86F2RC1lLsQuCal9XDgdsPs6ZgCOy8CAub//CA==
