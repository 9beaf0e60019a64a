---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: MMlRb9Uq4vjJ2Iz0U7XmgXYXDmv7YuvqDgaWH953+Oo=
salt: qOdF4tnPsw3DviqLqRYtBjh47rV8p5SG0os+crj+9ks=
ruleset: '{"cards":4}'
sig: pqa7bIS2iBETu2xF0lMVZoJOyi/J+K8FjowZU/7HTtTYt61pVeDVmQ+4Ev2cSFJyq5RJh1Q7d9Vz8BcMpWdWBw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: FYQCnLOzb6TQhR0gGoKFstfyjwpZK29uYFCcF8CjQME=
salt: 5w2hO+vBOSc+xFw74Ie+AEc8yjImmz3RS9+eJAF1G7I=
joins: aHGC6i/SagKJa+1KJF/1q7fEcAg+tWNSzXu3GniuvRg=
sig: 5H5fKON2X6Y1p39htX+tPK6HvqYB/6RuFHpEyYRP/nbJISNAZjyEPEKdjqn5XIoYCjcpc6EaINiC8hbLHUNhCw==
---
entry: 3
seat: north
do: shuffle
prev: XKrqwhXR/VL/aV43DvBmzMwQJI2j09ndf5fVGgRYvhQ=
tokens: DgmlotKoecMvjeNIabB59ftVLJbsoDoYZIrZFkIM+i3SuAXlfzqzd6/xu8pJAt96h9HhuBHDjpVH8dlZ5gXAb4Z9h7zM3hTffJerdDbeGlXM53orCX0GxeTkka2AEQdQXggPoVzllzGwZ+6gTJbS7vBWrwHHm/PaAA+LP0Rn8ig=
sealed: GdqI5ykrxhhDAfwX+0I72KO4jWBHbVZwUSDzpkcyf8GQ4k8H9Meiu3Yh/5mwaT9WUYgcjkNomXBc5kTyZ7BoH6oSHQK7qr6c2/v/Lw==
proofs: AAABAA/ZCc/3+W9jpfNgoCjp1jKIg2V6c6/GiOO6WZ6tHxaDBX8wNYzUAUVMsrBJouPUKnS/jS9O6TgaCYnRfyUDKh8Gy5Ko/SWCa8vPZLG8GDIh0VoLVWJFPw36Ondrx3WWtQKTN8cvznIcHnkGySWsS42GqJdO6t9Gk/Hr+/kIae+QDyAjCpw9TpiU6FNAU93pB6ko4jtn/UDSgQFrSMK9diAH/ZkVzbeQkPECvxrVcthVw3EWp897C4yJSVi6pe+TewPtjCwt7GLaSLrRHOUrHOAZdOUhU0rSz1dSdEjJPWmlClUO0JVnzcIfRnxYkFRi6JyQSr6pG3vEp6DWFZA2Uq8=
lock: QbVlwROJxPN0lwqXhJGHOfuLZm82S69pWgpRLUgZ2+M=
sig: pdP3+C9tr0wYUiHhnbwUv1cD7k3g2AYwFXk97zm+ksU2z/B3bCynnsrK7iOcXWHxEwgJb/dlLI1k3jNNfFkgAQ==
---
entry: 4
seat: north
do: top 4
prev: eRakxlEwNMV24EawtSFlZ/An+wke6kyrOSm064Wbb+0=
proofs: AAAAIEep7DLMrHhc6bfn9w7DZr5cy2Pc1QHecCbqpvD4akwP
sig: 17ZTkOVXDdFi+pUloaD0MYnc3RgifeY1IlhMpi1kl21Y9Zrs0QxQBm5fj5ua6JO/PEPwhIwwbexJC0FgPm3PDw==
---
entry: 5
seat: north
do: shuffle
prev: 9JmpSt+3/n0nEylIYHuyV8doktm4LTLLC8ZCViYyKhM=
tokens: /O/p5iZp4uMhwVg73WlXXzmwKJbr7h1ZWFh/d+aLBzBa8uyk6u/MdjARbJWgGii0/j00wUTHwEsGl9xlxtTnap7ziYzk7atnGLXzZoEMfMUKmV/Yjxxnyy8LfPMYE6033pBMZ3C9SPrKaqyaPHqyp0OWa3X0V5hioU7rDaGkMjw=
sealed: C2XpwNB1xjT1Vc7RxGX9MvpaFwazND6PSZi3pVaZ5QtLxfDyLMoHO+oSEzuO//SWcHFTY3S+/zZSvnZX49TityFCRPFJsd7c7pQy4Q==
proofs: AAABAAsglsUwvabFl2U8twcg9cXVoZE+iTZWDP2HozcL5zm+CPjj44EBLe+zicl9zuYMlXr2mmrRTOclMGyzHqdYpPwO8sP6Q43u9MGhrO436/gR4b7/cbU7DVhm6vDh4s7TuQkaOaMhvH2uR9gzdcaYvb+eco+SIjbHJX+64wiVhVYKBVyOazpuvzaCmWmpQb1Bv/LTNffoaBKoGaR8EhvU4vgBQZUNNJlg5DS6QhJX5dc5e7BcJ9fejmp3pOP/ZftRWgwU6tooa/zvuzt7S5h4Y66yv485VX65zMr0LenXPpsJAzlRruXaBR69AtBKOEsJsHZy2LNKAdANl2kSekPfYEA=
sig: AXwSUxPGTbRoIR2iV+rdCgO/8PHJjB3uvQXujVlMnQVPwEv3W/stpa4fFmrNs59JwuorANLDT5Fi4yVQoi7RCw==
---
entry: 6
seat: north
do: pass
prev: C6VjCL1i+rN1teyTSjzGkPyDW6F2OGJ9S8PmL6eEn0s=
sig: Vh/BFU0U5bMdSI7XonrsLzrAwrGuHvrT5Pzz0oOKEqr2WX/ivCyywnjOnuZrtNGXgiud0sWyj+IwI2X5DrODDA==
---
remark: consent
proposal: take-back 3
consent: kouMeT6kJFVBxSaXb6h9PXc66wLcZCsQbLvpc7+c3rWEPO81dQSl3tWygM6fl1uzeMi1xCqzdabYnfUisolrDw==
seat: north
game: aHGC6i/SagKJa+1KJF/1q7fEcAg+tWNSzXu3GniuvRg=
after: 6
head: FYdqLY5DU6HpNsAA/nfYXIXQMqMbHDTE3ThJ28Z9gCU=
number: 1
date: "1970-01-01T00:00:00Z"
sig: e6p5yeB9yji4s9QfnMnEQpGAgjbs9s9iGRS5VW/gLCPTiRWYqzPvVf9b1N9VaEdx5PtSuvR6BOaBQtuZDLtNCw==
---
entry: 7
seat: east
do: take-back 3
prev: FYdqLY5DU6HpNsAA/nfYXIXQMqMbHDTE3ThJ28Z9gCU=
lock: 1qa9yQkIPGFsAme0PdxI8KQpTsni3F3v3Nw9gpYmufg=
consents: AJKLjHk+pCRVQcUml2+ofT13OusC3GQrEGy76XO/nN61hDzvNXUEpd7VsoDOn5dbs3jItcQqs3Wm2J31IrKJaw8=
sig: BYPsjQaiLkbIN/rYuA1u+Qo+rspordr6KNZb+2QaOpLEKC1QecgxVpLXGylpePOBq9PKk9bG8Il0G68ECPOyBQ==
---
entry: 8
seat: north
do: pass
prev: NnAbfIt/M/alWQEkdybqhN+Y3ggr337wnR/sE+Xqqew=
sig: 5XazreLPzLBiuFRyKSEh8ShEzJH8Xa9cadNivYESGli4+C9WO47gzYblUdYtH+Z8aw+AuGbGR0T3xoLM/XxlBA==
---
entry: 9
seat: east
do: deal
prev: deGULG2E9DdDaQfdnYXLcCsaBahFZmbvBM3vH5DkDzA=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: 3PAVwZa6DAm3dzzaFFu+5yzlstsOXxYPSZumzYT5LnwUC3xWm5YJRvYxvTGza+PMULNcZaCurVoxosH0wQ8jBQ==
