---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: UtmBlPTxsrg8ETZjnxFqPEJzc4q01qHUSpWTnqVWZBA=
salt: rkCFWfQUG8YXqucgut7c4y3UpRgtHq5kqj3c7ngHzmE=
lock: 4EA62WX8eDM5DKqMPCPFDfEB4bIG9odxTgWQAuTI8B4=
ruleset: '{"cards":4}'
sig: 38Rfx0pdOSn2dpqPFSiPLMkB07nfI8wMQwYnBGZCiD42gn30XuDHtYwVb5SE6Y5VJBbZ0i1xt0zqbpbgqYx3AQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 7NiWYfwHGEroIjTL/fBZjJcj2jmzWVozqayKZ4/uN5E=
salt: vtP/hpd09VOSYu2qmzXwoSHY0zO0Cv4zyTsumSCHItA=
lock: DNNB/gcnZn1kszh43voa1AGpVfWRF6N3dImnN5ljrWs=
joins: +Gy2msPd+pXPPJ7k+ueJAgoZZXksIs3TBM8f1dvjO0k=
sig: 3il3sZh5k8ZrZjgOKNXiDgP5NuEn0XNASEnH8jET8HeN3uEzOqbhUxKcInftpNGubHVELj7TZwVBqITb1sV6Dg==
---
entry: 3
seat: north
do: bid
prev: gTuWVILAj4h3Pwr+ldacCL94HwImn48byrF+Kn5Ml1M=
tokens: 5L0Te2AvxQaEvDLLg/ivPcTeoG7uNIydRSX7vrIP7Vw=
sealed: yZdEkFueX4/s0rJJOtdpuYOxmVl/VgcRn3ZlgFcoqgLRXSjBwNL3ewpAETnZABY14z110DzbbTtdicWy17+LvrS1IE0VlGzZOg==
proofs: AAABAANK7AJV1MVC6HyzW5aFY9Sfsv1rVFVJl6bkHzx0CiHfATtsC/9J8mLLNSkyDMuWJbkZ/Xt6xyBycWZOXH5LxCcEqd5YmOyUAgPYxd7WVm4RILL2Jjvoynbmi0Fcj+1P1w6ycTbBhxncVVkVCoWekcPXfsa4o1HEuKP7zSXn9lG4Aejhy0TMEtrZ/vSYq9HHQck+XuVQkcKXW2Sfy7LSxrEJbXWbbjcU2a/yWthS9Qwd5gVIGUMzi64+eE/3+mn8MwkbkjKY7laa3cceb+fB/NpEWOUNKbS9vT1EMISaujsFD2UPwoDSOv7O+sYJ0/02iv3My/19R4y2AAdrddOUhOo=
sig: Ll6DIwog1vlTsYGWACDmhjF3933U911URceWSNG6r/qXx3hAGP8u2FmHUYIZH/Q42jPMArVJ40hSMsjUGBtiCA==
---
entry: 4
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: vJKAWosYNa0MQZVYwLTnpFo06oSvQ3uq1zDKPesirFE=
sig: iCd706pB2irUDVpNgr9CPZhuGfaMoXTayau2nM4oIvXdqng9MQNIr01r7ny6ZnfaSwI8fq20sMH+QKYGRqoMBQ==
---
entry: 5
seat: east
do: pass
date: "1970-01-01T00:00:00Z"
prev: ySNeLvNt3g/EAQok4WxT2PyMz11WVZzAwJKusIY8r24=
sig: fQ/N4y6UY31bwPsBP+X4KUzRiKbH/Xz3IaYwt+piCY12L1Evw/TDYOgwdJYzgURg/fQn8h7GmJwEJcKBuTwjDQ==
---
entry: 6
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: az5e1BSG6AD9AWanyPEZV0V98uKwyCUDmCRN49tQ7NY=
sig: UPZTOTg172tBbh7f8aZTAl/K03ThH0BP9nR/vcaSJs2r0jcHbB0SegOmPAA25ScegHYF+HSGaQO7z1nTazAMAA==
---
remark: stop
number: 1
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: +Gy2msPd+pXPPJ7k+ueJAgoZZXksIs3TBM8f1dvjO0k=
after: 4
sig: lqv3H71dr7VRGXHleDkUpr6QWCuKHkc3HYq5zx+2ustLdA5KeQAGq4rP7rxKRMYYRDm0t0Tzhsh4povSdtJZCw==
---
remark: stop
number: 2
date: "2026-03-01T18:05:00Z"
round: 0
seat: east
game: +Gy2msPd+pXPPJ7k+ueJAgoZZXksIs3TBM8f1dvjO0k=
after: 4
sig: 0lknqMb9ME8Rcf+I5EhWmPVhXh7b91pyKRvSPrCt3JIQGyBcRsqxAE8EZ64OvIdF60+RMfv7X5MnZ7ObVlpuDg==
---
closing: reveal
secret: cHt+V7W6M1g4e5YZTGtnF0QTT8iXf+nmgRNXWCt/ya8=
seat: north
game: +Gy2msPd+pXPPJ7k+ueJAgoZZXksIs3TBM8f1dvjO0k=
after: 6
date: "2026-03-01T18:05:00Z"
sig: Y4/pbYC5P8V7gkvy+T3D3nY6s8B9zvNml4meXd/+adjebIzpR44sQjQyJjAWl9gI3Mf0MWp0NViJlovEAEFKAA==
