---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: +o8JJtvx93ThJHkdLebRvwPI7xrJKeQJymUDPZDLsGU=
salt: gyb1fGFRuMtk7OMzL579ZmDMqeWdF7k5Nia10JDnK6E=
ruleset: '{"cards":4}'
pace: 60
sig: 6PaaELfGy5QhVykaHQ69R9N4NwO/V09Mxdv7RUQtN35nmJAMTKEO+0FRpZ/g7sUtwlP5XKqdPO6QCiX5sKrwDQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: S/StbMAdcYYKw5msXhB5WctHESYNtf8MzGcOBQ5jjP8=
salt: vB7icitYaCCQo5UygWigovdFof0nDLXuH5v4ULYN/x8=
joins: PPZ2ZHGi51gLmsTMW0I1CKzjiHdEzNhuLc0JbSN48Ow=
sig: 48MXajQcEUO/CiSLrrfzMdMDjSgsKY1yAbYSbJSjsNcuJJq0PAXUYlV6kqgXq/vUBWEylG23AcrjOWBwuNTuAA==
---
remark: claim
number: 1
date: "2026-03-01T18:05:00Z"
seat: east
game: PPZ2ZHGi51gLmsTMW0I1CKzjiHdEzNhuLc0JbSN48Ow=
after: 2
head: WgC5G+uXQpOtDgmXwni61SAdAR4AqxeJnhG+z02zVRE=
sig: dGjEBpFg5yn1t3U/8eWSz+YpNeT55FPCLoXNt0S3g4u/M/d7m7flBLZ8oB+m6F1r5Q9bAcsvnym96uxZpOU4Aw==
