---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: 03lkr68F4efaMQ/3vWs2tRcj3MzI1lsOtR+mKK+BByM=
salt: LpKWi45ZjAbLhPd8QUDUmZCjbl4+ga3nDc95idexQrM=
lock: omhLlNpRgeeA2KINMHws4hv11o9CMtpH0yNuPXyqNkc=
ruleset: '{"cards":4}'
sig: GI63WewyUWcu5uCS2gtlL6T3ORh1nU1TlxpOeJQ5nmxbpPcmo4CfHvA5QVqfVQ5cZd9yFs/NRcIpPUVL7vo5DQ==
---
entry: 2
seat: east
key: JFiBxHWBqqddnTe+DZprRcY0HXxBXdi7lyb5fLcvJeA=
salt: yuoTCUqTmfwoANVlEBF2AxRrbehhvG6boysxSWmGLms=
lock: goOPcB3jo32OfXUIhuTWZ/mu8I2gshc6KskFAKoEWvs=
joins: G1SXf2gapTIAtyGwhVx6vIDRb9fWeEDCtY4quLh8eBQ=
sig: ekLpj0oT2CKGixsvpJ7xZnaUJE7+d0+/1O6mFbwGNpZKdWL85aVcJ0p6Jre1rE4CIp9TfSB32EAn6ydYIZRMBw==
---
entry: 3
seat: north
do: pass
prev: lwqJUg/lXrV8rUVm40OIBuTVUs1N0fbKaLiJ5OvfhkU=
tokens: JnjYSMR8HYPfei8f5UGk9+bN32K6OkENmE9RbcJ803Q=
sig: NxSit3kSB2GxPbwBbCW+9E2im9pknBgkZjN8xttydp3BTGPes8BGzUYABejHJKB6ibl6U3988NKMn5ulUZAdAw==
