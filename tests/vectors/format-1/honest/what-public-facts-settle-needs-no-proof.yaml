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
do: top 1
prev: BRS3wRAbVn2CdBVLFhV2ID9lfeTpvLH1xwncIHFyvyE=
sig: 0nMKRdo/7JUQ6vx0bUFwWWoVxIqAVz1wq6zqlzKIWrvqe3LaK/N9AJyOPqJMu3Ah5xKhEEr2MSrZgTadxMKJDQ==
