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
entry: 4
seat: west
key: wNiMAYWq9YVgM0VyoOkEsBfTNWDsJ92hBebPRXKPjAQ=
salt: q+bCxLqTEGDQfDo/yo3uYy5Wssi9FLXEM7sicq/TSHk=
lock: Jl4iHximjWmtksIXsGawlCxjKvPnqU/zuHrr/wrgE5E=
joins: cm8lyrwZFmIOt+JI2JfSlwAEPrFg5WxdLADXMOVimYU=
sig: PzZGIAssVY8RlybDo5CNCIyqjC4sGFiyYmi39ki083OOTudUBdwjpEibygnIe2IQy8sdIsu9NovhqkGBlxFdAQ==
---
entry: 2
seat: east
key: SIEkZ/SclNlDD2aOIdtjmzhc1Y5ONX3tFkFg8EElH70=
salt: KyeLcPYiU3vMIYn38vsBZXbyKoHrqvsjzPUKRWQDMB4=
lock: JsyBCc3IGnz+XmFGgI9rfFvelSjb9jbn+ZYzm/zzOkQ=
joins: cm8lyrwZFmIOt+JI2JfSlwAEPrFg5WxdLADXMOVimYU=
sig: 3rK8v/TGhANBH6/Aii/raicf1vV8xdU9wQhYzjxS0A2ZBRqwHsYH0SR8T0SoHYK+7GhgPbhrjr4tZUuqtMJDBA==
---
entry: 3
seat: south
key: sOfiorZ44PqGamy18IZLZADi6mTV6pK0ifnB+S6f4DM=
salt: woXGmEZ4ZFAJ3pB0+1S7w85w9lk71VSt9ZiQ1/dQ/uA=
lock: 7Pwo4wdVJI+wUiUKcmLQrhGRbQ8h889irvZlNwgIFQI=
joins: cm8lyrwZFmIOt+JI2JfSlwAEPrFg5WxdLADXMOVimYU=
sig: DYVC0r4Thl8/WEoTZeyAl6J/I9lfW5Pe/4Fxac1TDIgY0sPuxF+1zPhM8Aw8OFUGEnzyaZe7yCuRSu56K7HLBA==
---
entry: 5
seat: north
do: pass
prev: t6M3Aj60EGks19zW57cp4VvOt9g936OE3p4rMWVPMpY=
sig: edTRpW1Hij+D0jtqbydWYh8kKWplY2XjXbmw3ucRln1J+CwjbeJ2nMf/wB9AH+abktXwZK/0w2j3r1BdAoz1AA==
