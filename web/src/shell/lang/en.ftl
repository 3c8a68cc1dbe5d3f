## Failure

failure = Something is wrong
try-again = Try again
see-games = See the games

## FileButton

opening = Opening…

## KeyDialog

key-needed = This server has a key
key-field = Ask whoever runs it for the key
key-submit = Go on

## Level

level = { $bot ->
    [random] Random
    [genius] Genius
   *[casual] Casual
}

## LinkShare

copied = Copied
copy = Copy
link-is-local = This link works only on this machine. For other devices, start the server with { $flag }.

## Loading

loading = Loading…

## Masthead

home-link = Garnet: all games

## LanguageSwitch

language = Language

## NameForm

your-name = Your name

## QrCode

qr-code = QR code of the link
qr-code-failed = The QR code did not load.

## RulesText

rules = Rules

## Summary

on-your-honour = On your honour: play without notes or a solver.

## Unloaded

unloaded = This part did not load. Nothing is lost.
reload = Reload the page

## seats

# $size is a number from 2 up, or a range.
players = { $size } players
players-and-helpers = { $size } players + helpers

## tempos

tempo-show = Relaxed: 2 minutes a move
tempo-evening = Brisk: 45 s, short phases
tempo-daily = By the day: rounds close at fixed hours
tempo-rules = Only the rules’ own clocks
minutes = { $minutes } min
# Always two or more.
hours = { $hours } hours

## workingSeats

# Stands in place of a name, as in "Switch to the host".
the-host = the host
