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
pace: 31536001
sig: JbPDtoQ5A4fntAE7SJQA+xZmKl1OJegu1RhDSAr3A2WSN9E4Hn1yhTnAbsuHHIfYOm+WRloRzw4YIPDywVZgAw==
