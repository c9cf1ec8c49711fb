"""The kinds of FUMBBL's reports that become no report of their own. Any other kind is a doubt."""

_COVERED_BY_ANOTHER = """
    animalSavagery argueTheCall block blockReRoll blockRoll boxed briberyAndCorruptionReRoll
    bribesRoll cloudBurster end foul modifiedPassResult oldPro passDeviate pilingOn playerAction
    referee reRoll safeThrowRoll scatterBall skillUse throwIn throwTeamMateRoll
"""
_MOVES_AND_SKILLS = """
    allYouCanEat alwaysHungryRoll animosityRoll balefulHex biteSpectator bloodLustRoll
    bombExplodesAfterCatch bombOutOfBounds breatheFire catchOfTheDay chainsawRoll chompRemoved
    chompRoll confusionRoll dauntlessRoll dodgeRoll dwarfenWisdomRoll escapeRoll foulAppearanceRoll
    fumblerooskie gettingEvenRoll goForItRoll hitAndRun hypnoticGazeRoll indomitable jumpUpRoll
    kickTeamMateFumble kickTeamMateRoll leapRoll lookIntoMyEyesRoll modifiedDodgeResultSuccessful
    nervesOfSteel passBlock pickMeUp placedBallDirection projectileVomit puntDirectionRoll
    puntDistanceRoll pushback raidingParty saboteurRoll scatterPlayer selectBlitzTarget
    selectGazeTarget skillUseOtherPlayer skillWasted spellEffectRoll standUpRoll steadyFootingRoll
    swoopDirectionRoll swoopPlayer tentaclesShadowingRoll thenIStartedBlastin thrownKeg twoForOne
"""
_KICKOFFS_AND_THE_CROWD = """
    blitzRoll cheeringFans coinThrow dodgySnackRoll event extraReRoll kickoffDodgySnack
    kickoffOfficiousRef kickoffPitchInvasion kickoffRiot kickoffSequenceActivationsCount
    kickoffSequenceActivationsExhausted kickoffThrowARock kickoffTimeout officiousRefRoll
    quickSnapRoll receiveChoice solidDefenceRoll stallerDetected startHalf swarmingPlayersRoll
    throwAtPlayer throwAtStallingPlayer trapDoor
"""
_SUPPLIES_AND_MONEY = """
    biasedRef brilliantCoachingReRoll cardDeactivated cardEffectRoll cardsAndInducementsBought
    cardsBought dedicatedFans doubleHiredStaff doubleHiredStarPlayer fanFactor fanFactorRoll
    freePettyCash fumbblResultUpload gameOptions inducement inducementsBought leader mascotUsed
    masterChefRoll pettyCash prayerAmount prayerEnd prayerRoll prayersAndInducementsBought
    prayerWasted pumpUpTheCrowdReRoll pumpUpTheCrowdReRollLost riotousRookies showStarReRoll
    showStarReRollLost spectators teamCaptainRoll teamEvent weatherMageRoll winnings winningsRoll
"""

_GROUPS = (_COVERED_BY_ANOTHER, _MOVES_AND_SKILLS, _KICKOFFS_AND_THE_CROWD, _SUPPLIES_AND_MONEY)
PASSED_OVER = frozenset(kind for group in _GROUPS for kind in group.split())
