---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: I4UK6OgziOJQXf1nekmJMV5yU4FNg6C39xHx9TXc3a4=
salt: XZCvG3swoMMMHK9gES19TaQ6taS4OPXOr33cvVK7Ufw=
lock: sBCpKV3kkR9vgYXQXH1wCI4hxUEoNvo57/7WMuPXw8U=
ruleset: '{"cards":4}'
sig: VfCv3Gt2CAMz+wNLX5zaMreBUR/v9xjquo7uQ4ANxMGRnpv0/60koND8hImFa9EUApfY+/ec98I8q8prjYloDQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: te3QtXE+SpC/hjZZXoqKONDgdSBReSklu+4yKZ9pw7M=
salt: HCDIiVgMa+W5r+LABWp+76dowTZ8wgd2aRU+afHflFU=
lock: 1lVrQBSoM4sQSL/SbYeBmZq8+uaJLmix1yhhk2/v0Vc=
joins: IH6L7GwdqoFSeXUnqA5mTqO2oTfoKBthKbKlREhb3PU=
sig: a55C7aVyOQW9Q/5HXm3uuK1ko65BTPKl34s3qpaWik9LL35IJD9gQhDJJVKZNUtMbXIPi1mxAtmpBM5thEBpCA==
---
entry: 3
seat: north
do: shuffle
prev: lu4fmx882o2ZtmzVO7f4+jaJuP5hpGdyc249tKLIBjE=
tokens: xmBctFe13DezHt/1lXpnnA1qAlkmE4CSZh2w3cCCPV/ce3o1AL8fHo5Hfd9sz2IIwxr95NfljpN2UespDsphdB54gCGMmcdcuQNxhO8fXgkvDlU5+y1OcxHyP6TdaGF0sCnV41d3PQ7ESiIIZCYPUmaZ8Vfo301g/tFiCroWiA0=
sealed: B4EyRg45QK/brSCSjEln91T3ZTSU+mpE21+mfYsbUDBgl4b4+EOLD9S+QDEjQKtjXy/9kIUdi2rjMT3JAT27QoFEQymzVs6UGxidOw==
proofs: AAABAAzUp98/0nj/dyhNK+U8Mh22ECoFeZRaGCzS9M11hBuLD/lutUIYiYL2NoD740a/KgP8z1i/Qb/IhLE2uvdY7NoGrvX2HnlpPO/PwjpLp+5vhth2IpZL37JA1N0A4KS8mA8AH0Fc6/T4shbnBWwfAZ8hwVvD8VPlV96HlN2JOYiOCFlRXCs6dFhwUae689QZY3I98j3a0noFfGmWeaG7VWgH3NQDKh/8BtVN3dRi6zSgJNxu4iLmmj9DbYeKm+UD+QgoMqV66zefHGHnMvWVJTcwEXrOiWWQJk9wgX/3W9ceCEGxOIg0leCxNdUMLWbkR0ClV9r9i4F+/6+0t0c71yY=
sig: t6D+E58R5mGWX9tBuQp0KzBZJYeDcKJfVEs74F/2jUgAPrpHfeG57KJRN0YXWd5lKTboHYsG9IPoy6SsL3yhAQ==
---
entry: 4
seat: north
do: boast
prev: 7TdsUCmVzHvK4PeG8O7QZoPyCbr/ianN6vLrZPgpfiw=
proofs: AAABYA41i8Czpzn96JwTcvl4tXkFZ0Rb/lLebdZcGMgOpF78A09GPO+ErtH8w4cxjXLPb0UH0Yeyi32c+JIsC8gg3hkH4EjaJD2kiUJoKXL9VSjnifOxo1b/khnv470XJwVOFAk7AMIkGtqHiOAq+yR1uv4ZQp8fC/mb/nIsV2sKzWBEDWZ0OxB6FSgb5bLVk25Tt86dUymVjAehQOQWKrRo9M0M3cqY4N0SRPhwiF6z2dieA/kE56hqLtaXa8lRRjpgDgc2tURMKAu0BirarDNYgmG36guYrM28zXk/f6Yr67SxClEitosdixfC127OH/vmhDTFroHF8LP5+0HKFIzy49ACE5XOaDzf2TmwVsWcEFijvt32OcBh0TTEqu1BNrtUSAu6n9PhL94Jo2SFXpSNzgGpxjuzrxKA0L7d5jEj5PYaCD2q50+FmCNMbVHRV8oPzLPci+hliNfLOohj1/5G04s=
sig: oQvFutXPo94lL8oMK+dRpe5FJHq3eZU7AoTxP69jg5nqVC2wm+TKgOWy4oZ2lgv1ajs9Bse60Kkl7d+P5qcFAA==
---
entry: 5
seat: north
do: brag
prev: zfc1TPxxTFjerLI8XT/OE3vA5KzxA++bcyGf4GtE3ZE=
proofs: AAABIA36RzX073qoUNA2FpQ65RyJB9uAes53UMXPjeC97FxtD/knt/3Q8zbgPXB/7O4Td48/4vvjNv2NXfT/gjQuPzUKXiNcZ4G9rHDx5+7u7sj/bUJtl6ymuip+DJGkeU2WOwqTH5kOA5CpmdgL+O3T7Qz+PJj3R7xJ66cDwOV7cDXhDVk3uK29FGem/bZd2ws9bh+Os23Dlc1AzHtq7sm7zrgO2sdqI77p+ZmegGzqoUeRJgrNBuGBiBT29CkolSCrZgtS69sCqZ7aD8GvJekdT+zBU7iglgOxC1ZTtTPZp8OuDLTVtTGNVPYxbeHTZ9kYqAGpjQ98bTZRxjgW6Mke6l4LM5RhoShkbpl2QkO7OZDLVbto2yZwOa1g1LTphA/sDQ==
sig: /OcWzizb7izgrsSrmi0NmyZdkVAMbX9thnGzl1aifq1WO8oUUM7PhEKwS0YAgySl/adM0bbVzKGG+zP/TAnPAw==
---
entry: 6
seat: north
do: top 4
prev: 7fFTOoAwRbTIWUL4Lq7TxfPJKhRcfMJVZcrVJLyBuCo=
proofs: AAAAILGbhMXSNMKMsBDcH9k1thr8p+4rU9WV8FZ+NrvDsIwN
sig: z3YpGzLefQsL5YWSbs7+CrWMGEeqMcJJr4nzcgA8zvvLDiS77oUXmaHVCyKjhsBI6zyr8IOQxlRAtGv6OmCnBA==
---
entry: 7
seat: north
do: shuffle
prev: RtCLxElRh5narP9lZy3DTmedo5o8/9nAgvxZ+FQRvdI=
tokens: CLz7OP1NcMXg0N9MxdqeSFmja19MfvtmZ2c31PyvTSS2sju3ttWezaYK0y3KSHL2mtZbXJo73AYxT0azmuSWFxLRHX8tWuOnKOz3BcVIB5E7WvWg+WRExBsAv9jC+bUUgpbecu38sg3syEM53KO2y1GMfwery07AUhZ06G096SE=
sealed: 5K75+sl7/OB4p30/YF2xccBEBtZytyj9LGDvUIAXhPWGrkPtq+WDa/UGqaICvRyTVpqAmYacvOlGCULGe+UE7j5D+6kdTRYpS9cgkA==
proofs: AAABAAXEmiAYs9xek4OhZaim9q/hCV4m018VIat7loa9plyeC4GWqhtce8gNV3zKmKBDN0p3Ipqzg4UpHedRgj4tqdwO93TwvYRpw9PoZNI5iEtNkLM6pBbk3MQ1VMlSJCT0/gTExruASQYRafXQlghjATZK/E6H81ouYz1g3eHdzgu9AsPDXT069r3cxOaqXI3PiWsAU2VX6hJ8U9BouViwOdsLMWfJZAPaee+K4brmVJX2Pbmf5KBmwb6uSpT+nXfjRQb7ca+OCzyWWrRj7QQUJwVqbCooXCPjaxnv8Y6sIgtbCRR4WV6eyYJsRv5Z+3wA9nrQzF1EyQ7w0063H5+f1HI=
sig: n8TYCIq9Xh7tHmO4NCB18SUN7XhuL4povRw1InM4+XZD3BlIwwEUq/9CiFbCm1S9wy4+e9UFaweq9iUSLAgADA==
---
entry: 8
seat: north
do: bid
prev: yjxQmnTcJKJ5K02CmzgC911Qn+qaKn6WYBTdZoimJ2E=
tokens: gg6duKSrJDBhI2GVKPLZppMfa65P66admpjg8Zifd28=
sealed: c0W26tlYjvT1rJrtgNzzZ0gZJMDH2hEDkWAjE/u/WDnw3IPckpOp+HCEeGnpz2BfORLmTdZKsp6hnDQftDfSSY8zgewGYSuxDg==
proofs: AAABAA//1PQrIYfpb0asoyw1FOZws+VCeR3bewzKuVxoDxA1DwX3Pf38HPWGw5Hle7/IJ0+bD+h8TKo1C9U7jFcxZvQF9Hu5gir4YxroDdQMkerAmu0+/XyZMhTxyoRhGYU1FQF/dS3wjLNAHaxT9YA6NuDN+emYBk5kYxuosK7r16M+BjNRK1gMi9nxIwZTJ9KELMWeZKi0GqKN+eQWudrBHpELlq/mlyuc13DcqvilXWsrEmwzG+Scf4wsDzDh0jaJUwcR+h52crjdylc4cZ0/oabQhMH6xmTHO7IZaxvWCdmNA1TBi3JPeQB5JJXqANlzWyKLDZNLUgdf92j1IPtFwWo=
sig: 7PZGRXGnhY51TS/vi0BcWgmYzRGfrToONsgfJfqweDoCdAG6cIGSCiKZajIgRz8xhG1JzyLAmLqkvJOs3pbMCQ==
---
entry: 9
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: egJ8nVu77oL37z8bjnW+/VVNojjEM5fiTp4KszP0lKg=
sig: mZq+G549k8ggovB5AslEyvkeSJu4aSCJyZhy7m/P/4yulcWaPzVRejsE2pePw/svq2ttQv8w2KRERTgA3E5SCg==
---
entry: 10
seat: east
do: shuffle pairs
prev: 2LsLCH31vhnRQ9NjFbbxv7Tm80oYKMSo9ppcTEUH2Dg=
tokens: DJ9MDX/jeUFtm/fZCh44S59arzvxeAwm5VSx5l0aWzgS0dt+vGRdo4nw6FivGUBqaMWMEDFFCy7UNuth/XLBVrKUB1LneicB5qKnT4Dj1jDMFXH//L6jiLkTiAY2tzJvekxmVuBdNhV9dEcd1EhFeEE1Y7vWOV3PQAo7cRxLhG8=
sealed: jr6ATqIQB29gw5OWNzquDdk6XRc0Dx0iW3+8jZDjp7wmgQo2fThi4qD3LF7JpvOU1tRm+TkDC3IS6SluSXllyhFi5AR501JIHtBA+A==
proofs: AAAAgADGKUAWtyCvaOZWqXNagigokTpmyYY5xMzBoLP+pnBlBmf6x7yloYWinb8Ymxmb+NG6C7uLmhorWswgwVxP4gwLkuWFmPIgAYtnmQENLa/5/rMM5erRtJvKVkl2EUHZ4AiOzjcdkeeOHyiUaB0r6euqBrmseD16yVgsW3WF4oGl
sig: wnTDVllFT6/Qh5WATEBvOXjwPFtx54o+qzNdsN0yB0KfUYqeqM4Uy8NJMvhfqE8aqdbBKnfAHjc5g5dbHzY8CQ==
---
entry: 11
seat: east
do: deal
prev: CV5c4PgTRAoXnuR+5foYG3p6Wg23tGfsBENlta17JgA=
cut: CtFRXhrswxCGcvp1Gr1l5IbhoZ5/yFeIiAV5NcAsmv0=
sig: nKFFCWQN5Y7Ex4CC3Z938WJSm5FEl7MnjhnpiiFBnVODFeGXqL0xrcvmijFusKgimFEFd0hJMquhGe1Ug5yfBw==
---
entry: 12
seat: east
do: win
date: "1970-01-01T00:00:00Z"
prev: JXo0BwNu34tetSJWYrO5zX4j/yED0Qy/O7ygd/RMtJM=
sig: PUdfTh4lcdxrvyvJKDo1b3qDxojFGaOREOrI5vssk3OlTA5k5Wnxj2jl0xY6F14E0dpeNRxR3wKuHP70u6tbBw==
---
closing: reveal
secret: KdVRT3nfTW4nZV/fuTQvyjb7l+gFnDqUw2QPH7eqKbM=
seat: north
game: IH6L7GwdqoFSeXUnqA5mTqO2oTfoKBthKbKlREhb3PU=
after: 12
date: "2026-03-01T18:05:00Z"
sig: 2UO2PTas1h0tsGKtdAqcDmZZdkKOmLYQnXUf8SNAgpHwEVltgKvMZ6SRgW52gcKnnFk6vCxZbvDHWBlNCl0CCg==
---
closing: reveal
secret: GMViIRKrWUtKZX7pO9Ehp7Ex+h+nFMEDNS8C616ONQg=
seat: east
game: IH6L7GwdqoFSeXUnqA5mTqO2oTfoKBthKbKlREhb3PU=
after: 12
date: "2026-03-01T18:05:00Z"
sig: IanwKRnt+vtNnaAPLzlw761PdVAbl5P8eE7FXJKg+7SeViAUV/fA5qeRXgUGMR3FdPml90bm2DH5SJabV699BA==
