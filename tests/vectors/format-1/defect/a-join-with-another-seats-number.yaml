---
entry: 1
format: 1
title: four
rules: 1
scenario: evening
seats: north east south west
seat: north
key: /z+UwU8CZDAyGPPVHGo9XXdP+iVAALqidKeQuSuSAjE=
salt: t3fmac+ux5IOWHvK6LAOKJeoXXSZBWDqEfZcyjjqiRQ=
lock: ozb0JqFclWIapWrbYePWN16qCoogg9PNWuAw33zus3g=
ruleset: '{"cards":4}'
sig: VzBdarEiHOw2NIBDSjyPqt/2raZNiGrrDml8PK/y3/V+/aNkfkxW9qzCSKukFEzEM5DePfVKkg1GI6QZ/yM6Aw==
---
entry: 3
seat: east
key: SIEkZ/SclNlDD2aOIdtjmzhc1Y5ONX3tFkFg8EElH70=
salt: KyeLcPYiU3vMIYn38vsBZXbyKoHrqvsjzPUKRWQDMB4=
lock: JsyBCc3IGnz+XmFGgI9rfFvelSjb9jbn+ZYzm/zzOkQ=
joins: cm8lyrwZFmIOt+JI2JfSlwAEPrFg5WxdLADXMOVimYU=
sig: KH9IE5Ag8ZWI4lX3w+0L13ZIq2kLtkHSIZG2R5GHFqvn91WxqOlRzQmpJA1qsosTvVoMxOzbbwM82WRDn+SxAg==
