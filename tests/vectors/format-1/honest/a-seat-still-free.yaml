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
