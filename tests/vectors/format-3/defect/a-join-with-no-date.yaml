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
sig: Zp/PNPeinO28ZWLe6a3CvUeBc7KxsgV5wGkY3UhMNLcnUw+pIw3jnhPKjcXGDwIuq2q++ajleC9JWUqhZd6eDw==
---
entry: 2
seat: east
key: S/StbMAdcYYKw5msXhB5WctHESYNtf8MzGcOBQ5jjP8=
salt: vB7icitYaCCQo5UygWigovdFof0nDLXuH5v4ULYN/x8=
joins: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
sig: VS8JhfCBHQzPMdVxy263msr0f2LdRE6azd4zOAI5+hNpm+oVqjzDlUJXqKsZ4OMQJz1Qt3GjzW1/elUaB8ifDQ==
