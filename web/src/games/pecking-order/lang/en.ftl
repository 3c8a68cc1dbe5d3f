## Names

role = { $role ->
    [lion] lion
    [crocodile] crocodile
    [eagle] eagle
    [hyena] hyena
    [snake] snake
    [chameleon] chameleon
    [deer] deer
    [otter] otter
    [rabbit] rabbit
    [mallard] mallard
    [crow] crow
    [plover] plover
    [mouse] mouse
    [bear] bear
    [fox] fox
    [frog] frog
    [owl] owl
    [president] president
    [director] director
    [manager] manager
    [deputy] deputy
    [heir] heir
    [bride] bride
    [groom] groom
    [rep] rep
    [clerk] clerk
    [niece] niece
    [intern] intern
    [auditor] auditor
   *[guard] guard
}
place = { $place ->
    [field] Field
    [river] River
    [forest] Forest
    [sky] Sky
    [sales] Sales
    [hr] HR
   *[production] Production
}

## The board. $setting is "wild" in Food Chain, and "office" in Layoff.

out = { $setting ->
    [office] Fired
   *[wild] Dead
}
home = home
reinstated = Reinstated
you-were-killed =
    { $by } { $setting ->
        [office] fired
       *[wild] ate
    } you.
you-backfired =
    { $setting ->
        [office] You were fired for trying to fire { $on }.
       *[wild] You died by attacking { $on }.
    }
you-starved = You starved.
cannot-win = You had to survive, so you can no longer win.
goal-counts = Your goal still counts.
hunger = Rounds without food: { $rounds } of { $limit }.
preparing = Read your card. Some roles are making a secret choice.
peeking = Peek at a card before you press “I'm done”.
talking = Now is the time to talk: you can tell, or lie about, your role.
moving = Everyone chooses a place in secret.
hunting = You may { $setting ->
    [office] fire
   *[wild] attack
} one player who is with you, or press “I'm done” not to.
must-kill = { $setting ->
    [office] Unless you fire someone in this round, and it works, you are fired when it ends.
   *[wild] Unless you attack someone in this round, and it works, you are dead when it ends.
}
attacked = { $fate ->
    [nothing] { $by } tried to { $setting ->
        [office] fire
       *[wild] attack
    } { $on }, and nothing happened.
    [backfire] { $by } tried to { $setting ->
        [office] fire
       *[wild] attack
    } { $on }, and it backfired.
   *[kill] { $by } { $setting ->
        [office] fired
       *[wild] killed
    } { $on }.
}
disguised = You look like the { $role }.
predicted = You predict the { $role }.
ask-disguise = What will a peek at you show?
ask-prediction = Which role will win?
chosen = Chosen. Tap another to change
tap-role = Tap a role
disguise = Look like the { $role }
predict = Predict the { $role }
sealed = Sealed: { $place }
must-go = Tap { $place }: you must go there
tap-place = Tap where you will go
go = Go to { $place }
tap-to-peek = Tap a player to peek
tap-to-attack = Tap a player to { $setting ->
    [office] fire
   *[wild] attack
}
peek = Peek at { $name }
attack = { $setting ->
    [office] Fire
   *[wild] Attack
} { $name }
roles-in-play = The roles in play

## A role's card

rank = Rank { $rank }
home-is = home: { $place }
no-home = no home
salary = earns { $salary }
you-win-if = You win if { $goal }.

## Goals. Each is the $goal of `you-win-if`.

goal-survive = you are { $setting ->
    [office] employed
   *[wild] alive
} at the end
goal-topple = the { $role } is { $setting ->
    [office] fired
   *[wild] dead
}
goal-with = the { $role } wins
goal-against = the { $role } loses
goal-toll = { $toll } or more are { $setting ->
    [office] fired
   *[wild] dead
}
goal-predict = the role that you predict wins
goal-savings = { $setting ->
    [office] the salaries of those fired reach at least { $total }, and { $keep } or more are employed
   *[wild] the salaries of those dead reach at least { $total }, and { $keep } or more are alive
}

## Powers

power-starves = { $limit ->
    [one] You starve unless you eat every round.
   *[other] You starve after { $limit } rounds in a row without food.
}
power-quota = { $setting ->
    [office] To keep your job, those you fire must earn { $quota } between them.
   *[wild] To survive, those you attack must earn { $quota } between them.
}
power-harmless = You cannot { $setting ->
    [office] fire
   *[wild] attack
} anyone.
power-deadly = Whoever of another rank tries to { $setting ->
    [office] fire you is fired.
   *[wild] attack you dies.
}
power-herd = You are safe while all who are left of the { $setting ->
    [office] union
   *[wild] herd
} are together.
power-disguises = You choose what a peek at you shows.
power-knows = You know the { $role }.
power-saved-by = You are reinstated if the { $role } wins.
power-flies = You can fly.
power-peeks = You have { $peeks } peeks.
