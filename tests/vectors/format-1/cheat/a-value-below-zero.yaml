---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: O1senGq8+fOfMd4D//ss8s9eCSm950z3wFS0aQbTlog=
salt: 2b7C43SPPHPiu8L2cscJz0Y5+Y499MbwfUjFq7+NIDs=
lock: 5O2Rdr3HYHyUuS1sJHrR8Rl38E4nVhpz1OvocbEy/Ds=
ruleset: '{"cards":4}'
sig: lZi6Ldcy1UZ0oJ+ajzBHV2LiPdEoA0RySTZWCm1KC0xrICzBWLOqdDkWitYP6kRJ3Lujd/k6MHHERlFCfZoSBg==
---
entry: 2
seat: east
key: Hh897FuNsMWwyK0K7gUD9rV4PRJdNmUqU8JlVYj+dWc=
salt: rpJYQ8I2hpGSD2A7mz3c5uheToJ1rmfink8W4zvw9Gw=
lock: w3HxnY4U+c6RS1f67focn5wrBtc4gckL2xuMPjCfoMo=
joins: fJvAG5vKjhMpcJUPrRBXtI/7IMbRrZkEReLScGHbAYE=
sig: 8wY608bmjOHe58Z1npls14HyrpHosG2vg7e5vPu1MU5cMHO+VGbZL1CikG+lnaQwgO+BHJ8qFfk9LPk7otK8Bg==
---
entry: 3
seat: north
do: bid
prev: BRS3wRAbVn2CdBVLFhV2ID9lfeTpvLH1xwncIHFyvyE=
tokens: 6sTgfo9Y889ZghvPCkN+SEo40AFIVX4OWmY8cBecVFg=
sealed: wLjaAV9iLMCPO5VBXBIhxc+u439SFnDS7bx3Lt0WEiybBf6gAz2Bpy+4XX1gKccc50cSQSkK2FrnX6gsrWJ2dKsJsiWTBlab6Q==
proofs: AAABAAMaHWl5ufYBIY6YpTo526WsOZUQupzftk5aHcRtxiFGBjfbLeAx4AFVVnrbhObC+Mb2TuVfNlwU/WRlfdMpWpQFksPdq6+PbEXqNuG7I05NPZOk0XwVjlpIqJ1Q82txDQ/YocXQTLztN1yabkXXaH3zn78cfPE09oQLU/q5XIshCJ4rvcx2B6Lc2qciCIJRY0Tkq3rCpK4SnGes66UD3K8KHy0UfYn0cJSYcNQS9QVVzybTwpuNn1PVupBo1DwDrw1h++f2zHwdm38OQIMiXuSFEy5Vh7qOxuAh6wJohcYpAQLpHyVUsGZnufDRlvf/s1aW7LHtcOs9H03PyYj3yCM=
sig: 92v3IIS8EERpJ8Zd7qXkBsaxz1D7c7DCLLy+4QIx+tJ3ypmTbQ3Vmbdxyp0g/5Eh8u6JuExQBp2Y689QNwzFAA==
