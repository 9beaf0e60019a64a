---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: bJ7V8tEFMTlJU01vgw7kCHMeu8ydmeRKld190Olf3XU=
salt: l6r1sYbTeGACQ9q/zJgtdh84GE2nfMi3RAQzbEukhLY=
lock: 32dCIRr/Jvfi+RouyMSFbqr/dClVAIzGaesX1tJVFPk=
ruleset: '{"cards":4}'
sig: 1keOaGwMXDPXpN9R8yAwMp7+lLYHmBxko1jBgzfVrHMqW8oWvYnTYZ4VX1QBpwd6o/fhlwJnrL8tuXwHcKEYAA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: cCGGdT6T/bULZ5PVPff6ycOSGF1i44FQ5qbagi7sxY8=
salt: TUEDTz9huZRtk5Cy9CKT7mmdQbEDNYMc44vuDLJCxg4=
lock: hI7tRyw37Buwjpmn0XirRzO2OC2qTlYxsOkOIkccrnM=
joins: T0C2IjW6JraAOhxA51yclHbOgOoejgEduRzAYBs+vAI=
sig: q+9Xb5IRW0/fAQgK6fm+S7ewzmeatPOh+HL3LTwbr1MPXZ9pV+dZ77CXf9eCHC58GYOTmPUWoIHFIsiV9WhDDg==
---
remark: drop
number: 1
date: "2026-03-01T18:05:00Z"
absent: north
seat: east
game: T0C2IjW6JraAOhxA51yclHbOgOoejgEduRzAYBs+vAI=
after: 2
sig: +mnJ+Jplk0w5lUFxL5Wnt1X0f+AktIE1M7TkJEJdsqZysoSyeN+hOjVTrrTYW4LxZostvQVZJKzrNdVKP/ODBQ==
---
entry: 3
seat: east
do: drop north
prev: kwfNPwvf/+6bRC68XF2d7VjjZAC6B6kFvYvbB9UkdWM=
sig: JvAiU1T/kt4pDcqVGdUMynByumV713b8bHNYzqdfVUS4Q347aPDIjZLhQr2Df4uYmMZLEG+tZHSxNhW0oTxxCw==
