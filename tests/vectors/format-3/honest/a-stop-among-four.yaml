---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: ONKgRlO3WNgZKyafSXsX+R6oA3ZTuzAqQFdbq7nvQoE=
salt: 8O+kSMP8wD40nUgRLF81KQIlp6AgflVFfi4+xSHXyQA=
ruleset: '{"cards":4}'
sig: PXueLJC3FeWvtdQ7TOtdjT++DAQN+zfDBp8ODb2JcsRlb7sXvoWUlYMqouapGJwN2h1ZNH+dVh8RjCEoxEWsDA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: nywfyOLakqqOAAMPNnnSa6A8nzok/FxKhnPQ5YEX9Pc=
salt: Ll8z0RPCTp2572zys9s7lt7lBwavTxW+4iJWRRfEGWo=
joins: k4PtCKAbBhrXYZGDhDz0OAVJ2rRr6TwcMxi9BnDO1Dk=
sig: KAVK36/bKsljHYvSyLDGKcqItiGZRXkDnyCBBRIoxhL52XFYjiyOLkdh/aBcAB/htdEMmsRj/hFCaG1RRAPEAw==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: /kQgsh1D48tokBQlbuClJrEOrnn+yIkrbd+jJH8+gsE=
salt: XhXNYZkQMFh/UDoCPOMKZQM6zNS1sBfvq0Z+buROH+c=
joins: k4PtCKAbBhrXYZGDhDz0OAVJ2rRr6TwcMxi9BnDO1Dk=
sig: TJlpG5nw/Byk/3tvLR074Px3p9nNJ2NMNbhZ4hg4eHE/9TshSuLBKrq6V44JmScIUgYAFWOWi7j4cdoa+Go0AQ==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: ydrPEG0yUWcqVpqLfJLcFHT0SxqmrbJpdZcw2Md2UZc=
salt: OsUTp0EK+n+1O1kr3CImLZL0fGq2wCZvpwihvq8IowQ=
joins: k4PtCKAbBhrXYZGDhDz0OAVJ2rRr6TwcMxi9BnDO1Dk=
sig: 7GOUJUglxFzWUZNQagQnNFdzTLqSpHCDevhCBUoBrUt8xHEGvCx8ga3BN3Ca1zb3pQyys7rEPoz2dZzI+vo6BQ==
---
entry: 5
seat: north
do: pass
prev: 1yHt1oPUD70OYHibrCDGwgwS6/MY+PjlkAYqXnekr5k=
lock: TERoW2CZNurakouApT8WVER8X0VLSCLSDBiLG1xoF9I=
sig: DOCJBiAx8Dwm0/mLE1uc1ASGSkAUwYkhijYRnEQj51iCmXD6gFJYri6vsLopuvKkXCcvZC5D2ZVRKWxEJtJbDA==
---
entry: 6
seat: east
do: stop
prev: 8IWC/5TwD0/cml2Iv9qFiHXdIkZFnHkh4r4DDI05jhM=
lock: Vh3n0d34XaFb7tAVhEgiCcobkp3uw2Xen5INFoiinzY=
consents: AIwM6dUPBItsUMDJmVuvptoW7JpOyoI7rYZwu216RbKeydlrIy6aKXV97lSTbItWO8pV7EHvx1FlNf8M4baTrgkCNLXZkaR4wgTgwKOZ1Ov8QoPBuh2wBMIG2Db63LCjYpmlI9CKo52kdKiXVG4oQqnnEWuOnchgnWihP9cnq3dVAwPJtr1EElpAZvLMEe00W8eBT1K/4r0EJ9ZEPUUBpyebjspnNkSmzzZsFdS1NGIBuVYG3UecXvZy61YbJZfQBNoF
sig: Qv78jtnrWCmxeoD4RzI1vkWGUxuIUjOyeZ6IFYQqVQxWAokIcjD4Nd0p34CB+sQttZpylWXYyY9vMoi052RlBQ==
