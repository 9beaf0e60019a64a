---
entry: 1
format: 3
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: +o8JJtvx93ThJHkdLebRvwPI7xrJKeQJymUDPZDLsGU=
salt: gyb1fGFRuMtk7OMzL579ZmDMqeWdF7k5Nia10JDnK6E=
ruleset: '{"cards":4}'
sig: BYf0kEeC0+eHHT1TXymI6ymQlEYN75LTRwlhtQfJ46HrCm0Eqv+iw5QLpRrfwoUToDiDuuLFRu3s3eSdLdNHBw==
