---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: ozli4KKOqBvo7a/60KmWc4EfdPhWbUNeG+eayMuUtSI=
salt: SWObJtxM+OP2L8C1dTcGmCo85fGMH0L541WWCcwIKEs=
ruleset: '{"cards":4}'
invited: e1fe-e4b2-a682-ab17-bf75-171c-590a-27b1
sig: JvjYIi86CudYR+qCdq2T4UgnNkigNNIdEGlQo5KQV7LVbeBGVdP/J68NoCuNys59m+WIxGqaAab7TjBs2VD7Dg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: ErW6j0SHFeaANm4KdtyJY8y6A/Nyq9yEKDlnGq2uP5E=
salt: IfZyET1mvCijm2zbJ7gREMZaG/hjixnLNssZksNs3mA=
joins: /5PDWl18yvOD0v+MbKHHsEfF8BPYxbfyFuZI+BNLr0c=
sig: umk5aZHzyR7PrdjNiIhAqejUpLMWyHM9VoCI/rUjdtBw7Yf83eWtDGKo+TmL5Q8nUZCyflryVjDmtxGjJYJxDg==
