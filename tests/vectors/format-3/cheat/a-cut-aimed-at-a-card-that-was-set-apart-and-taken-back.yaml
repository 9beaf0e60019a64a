---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 8m08L8HiXcysNRiA9LOod34xGxr+hsuemqCfM7/6fDs=
salt: 2TqNNkrcBbnZErbu+h0/YDXyEl0ngXjQK+y6pY373AM=
ruleset: '{"cards":4}'
sig: R4eeuUarEFgQLo3KineWXZXEM9sydmo4ll/tFgEV/AweD3UOqC+dv11l8vTMjBmO8k0GZyKI9IGrzCHCiPQYCg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 47Gs7cOIfNMIICqCzfM7nNGnFv2SPATLUaR2x5duRZ8=
salt: ajPmqTO95d8xMjPUx1xF96Lnk+AVAdY84DnzBK1Xy7s=
joins: 8k7+H+Ms9xS3fw8UAlTm51HSG8Lr/n96PUp3zRTMPAY=
sig: NxN/uZt7fKXN02rQAK+hxhSCCDRJHpY63ot9slXpistRCKLbji58GzY7KE7KRewILaehr40BPBJXESy1oe1CAQ==
---
entry: 3
seat: north
do: shuffle
prev: 0roMKuVrwfLgWGH9cXxXM2/jaJdyFQ+47ggyDP0bePA=
tokens: mtvzlWQsCWVytcY+n05BLk7aIvaRVz4/daSlCuQ9nH40mkwqrZjoQz1b3KnhvYUsuaynWqIx8P0+zOkOhyukIpRWsKwF+upnh+voTtxHehhTRfuPrVFGeIaJyIf9AcUx4s36b5tRa0LHSCPAchGiU3r8WgyRSnSdLxDWnWpvmXU=
sealed: Y6eIyPg2gR4oPUxG9gjPJgKSeFMDr1IOXJu8axdzZMQyvpMAF8pIplBVpiGwnxfuPjUKoE63HESHevWV1OuaNrYBRNl0EYx9bxtU1g==
proofs: AAABAAMyzyjukwFZnTItJYCnvB64fYHzhB91I6B0AHI8wqeKDeo2AWKxhNlm+fWXirYG9VbURXpD/NwqYuPDLEI0isoEkQSijTuI0vgwB9sQZ8xMUbkjt7hojTZt5gDiK8gYJgcMFTQCJ6DSRgAhvBJQrVnWT/Xxbb1Tf1Q/6IDN5qc3CvWhoGTtkbeiQSx0p+ce3i0g9fIelVG2NWZQDZ4mploK45N06cC+h0sNRQVRMEIU6UCNelLNVXT9e9HfGa/Ezwl6ppLmzsI9ZBf5JO5pKrnhwG0K+8d5Q+r+BIn0BU/wD2xemW90/l6jSxxUClZbWHiBwzQnbKkuiSNyO1bEhLM=
lock: 1IKva5hi83eqe//lotjRBdSOJUiiP2KaNmfkjhA8zFk=
sig: 52n7btxsPBiOyGY6CKZZ4GacqCux0LZGT003EASnMougcxAOjWO/9NJibZFmp+sg+agpxhlo9S8ehPDT2yxEAA==
---
entry: 4
seat: north
do: split
prev: gbNC6ps/elan3VWl38hIJirwUI+91bnI7cOcjrbsmQI=
sig: pquSJtwZa6H3U5taH4lmDxx1rkZx2MoZOwBqJvDaIR4sGvDNFXsq4ahRfoLgfF/hS1TQIYgqb8OL6W5P5hdkCQ==
---
entry: 5
seat: north
do: pass
prev: pKWrej5n/hak5T93Q1KaeoRg7PHoYf6dGDYRSIEsF4I=
sig: ldv4FZuca8cEMBF21BdH91upyG81bPdkXEmSzpZ/vQXq/bNLzWqO7QLnL8A1W5tXDNWUxJ3CpPDNvmdQWUQJBA==
---
remark: consent
proposal: take-back 3
consent: FEIDhnycCVVN7JgJ9CWloUKUAWKlTkN3IYT55b20oN8Wh3GhxOGFaM9ootAbYDtRA7ULeCMPryB7Ed3kUJAyBw==
seat: north
game: 8k7+H+Ms9xS3fw8UAlTm51HSG8Lr/n96PUp3zRTMPAY=
after: 5
head: a4m/RBdG00Q2O/axjxRgpLc6mjieaR1QQwX+7eiI8Y0=
number: 1
date: "1970-01-01T00:00:00Z"
sig: /uE/XubTJkCkOMQZp4uR9z5+I+Ge1O2ug6Trsp88pU0HFH2DJRH21hUl8IR1unK/jwbiLYdW+16RiWNAfANFBA==
---
entry: 6
seat: east
do: take-back 3
prev: a4m/RBdG00Q2O/axjxRgpLc6mjieaR1QQwX+7eiI8Y0=
lock: 4KwjCISBd73devK6pn08m1K5hdzge+DNIaA8TQxqi7A=
consents: ABRCA4Z8nAlVTeyYCfQlpaFClAFipU5DdyGE+eW9tKDfFodxocThhWjPaKLQG2A7UQO1C3gjD68gexHd5FCQMgc=
sig: 9LnTZEYlwgZTu8lWa4wRfmIVdGe04Y1M6x8YgXFGgXr+2U89BhZXWgqyxW5afT2luZ1Mmra8+m9jAz3rViFSBw==
---
entry: 7
seat: north
do: pass
prev: nMl4Qblnfbvxa1HwOYLCvZBA2f4BJNqVV+l2NlwSr0U=
sig: fuOCPlg6I3CcRYY4sfBE8YIjCUDnpVNO2AWtdsQeTi2Q19VdRydBpgJpSzKMDyO2b2TagkzirrnuBPmdaMubCA==
---
entry: 8
seat: east
do: deal
prev: z+T17mo4bF9uuUmRSBhrMqdE8lKRvXP91a5HmbAu+/c=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: xUKN/a3vIpVVTbUT2pk5BofCJjxxeDFUsfXOes05HuLFjj+IOZ51FnDV42nxB/a6rwzoROnN/m3vb4y1Cr0XDQ==
