---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: tPPOiaFlDsrA5KUKKuCfwmvvP/v9w8fU7YbSyTDa0IE=
salt: 0Db8JUmvshRtE1Og6tIAJWIGyXDBlTvYQhYw19n7J1Q=
lock: N9eCBznAs7CoEisSFMtnRysLVb1WSBoFzr4MkbKl4AE=
ruleset: '{"cards":4}'
sig: brYGWtu0caQpssT/KOxgHy+dQtJTJfQAVzaXTT1+Q3CtyvlqpTQ7BQyCs9B84AB5+zydAYX6eKQnlz4NzAeSDw==
---
entry: 2
seat: east
key: jAKaNFXAakogStVgHZSze59csehpsWnZG7Ym5ZvAp5M=
salt: lJU/krYxi5xq6mKhmaDEA8iN6Hk+rqjHaPcagVMe2OI=
lock: A4ZRxg5nbKeOc2dR7NxiiHieQz30cOgoce44z0WmPzU=
joins: /aQnYOWkYlD/mNRT40m4VTqjY9zqiU821hUBZQCN1gE=
sig: 3Zlms05emRr3yeRglohhKkbNU0tuYtOtQLrmoH4lvetOL21/XudssWZysWqyfsVz2OflmcSKLK8Pikn/5LYFCw==
