---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: 31ih3uA5hzecffAQTFszOo+hfPzrUHdGHRD5buZorCc=
salt: 930uS4GGpXkmPti08x57ftZ13OaQlnDERF5rdc5uBoc=
lock: i+iVhI21xH+jy7Zg+9PfE5zhMph3j+iriySuWh/nyCc=
ruleset: '{"cards":4}'
sig: 6znnrVVurmepJC08LhaZVJQnsSvtEZm2bayM657SGPzYN5F5c6mOxZQHESLYtOkYkmrD9J8DWX2c1MbZVvqnAA==
---
entry: 2
seat: east
key: OMG7sWoUb5dFeOmHD1nFrPyI85guemG+e29ECHDptqg=
salt: cVABgvk0jqeO1Kyf0Y4P4QeLJQPk/uUoJtSqT6RbfRY=
lock: TPsJLQPckt3hjL8j9Clvmht5wbWgqF3vns+7OJOnXsk=
joins: LCRCO1mKcMzHxTRGykjcJdNNRybge1uE286YjRIQ4zg=
sig: DXen7DgMRV+3RiXloCe1kdV6aeImCm090TqDyXGKp7kvKWpOw1pOkkqeMZBzDzixJ9onCj/oQuhsbGoRnkKIBQ==
---
entry: 3
seat: north
do: shuffle
prev: 667I6SD9VyGVHgj4jTFlnj60m3UinSoN6eab7fNyZlg=
tokens: xN4XE5znjEImwf6KYi6OvPgaVHggj0tAmSeg+4M57xD+RxZJfXiVaAJugxO3OcKTabmkkIv/LPhxJBjVF5f9JoxLyzvRNu3z6iEwGEGkYx4n65+jZGU9P0kStZhq60cNCGrgUOW2Et4Grai6EqpGsTP+StHwGrjivlGo5mBOww4=
sealed: qjFqgctuua1iONGmGjC1WSA3Q2TuzdFkbu4MiIVm/MarRYIQJbGog8cIRrxEkoHvCgEfzWYiNyvon+ojHAUqBSyQyw+Ak1tJrFEUOw==
proofs: AAABAAfBSM7TdSsn7ek7d1Ske4JtucklKMCQmzxntHIdpJLBCZkmJATh/68z8xc7gORv2XbtCYgDxsgLtc6iJLFVpdMOPLaUKRh4N5chxVefd2P5Rmp5ZrTJ+vYluys2iZHG1gpsdSlRoVZ9S+b19+34vaOt0LHMriA7c+kg7/MY2kEPBc2CUXyOYC6R/GLhxC7NO0Y6UnR/WegWC3uN+qDgsYAJg+mS7+OIjXngbV2qIPuSR7foq07wj0YZXt17gnEHcQgCCkKoV+20XAnrpRVG7uHOKBi5UDZzG25TZuUGefY3A9/gIL8wRZw04eFZg9C6QvYjSpPFk5WqwmppKoPt3nk=
sig: J0lHt4TKJBSqLNXUL5EAvRcuxU9ga5fIhZFRYtQVtPkCA9EMnx0EZvJ8NkklwYi/yid+s2RUx7j331tBoquFDg==
---
entry: 4
seat: north
do: shuffle
prev: WFprdrgIo2UxuqR/Iw4GyuS2mwkd8k9fwvno/nWR1p8=
sig: oBmQsLeRx/qKUKHDl7cJpEX9FlsnJ9y+MRcCIHCopZeAJd6ZBIgWai/swQ11RAKcaSoDCYm+SUXmAnZG9EzCCQ==
