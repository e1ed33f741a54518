"""Hammers at two stores: 5 at A and 100 at B, reordered at 10 up to 30. Its files are uploaded as CSV."""

from tests.tools.shop_files import folder

PRODUCTS = "sku,name,price,cost,supplier,pack size\nHAM,Claw Hammer,20,8,V1,1\nSAW,Hand Saw,30,12,V1,1\n"
STOCK = "sku,store,on_hand,min,max\nHAM,A,5,10,30\nHAM,B,100,10,30\nSAW,A,50,10,30\nSAW,B,50,10,30\n"
SALES = "date,sku,store,units\n2026-11-28,SAW,A,1\n2026-11-29,SAW,B,2\n2026-11-30,SAW,A,3\n"


def opened(new_team, **settings):
    team = new_team(None, **settings)
    upload(team, products=PRODUCTS, stock=STOCK, sales=SALES)
    return team


def upload(team, choices=None, replace=(), accept=False, **files):
    return team.load(folder(**files), choices, replace=replace, accept=accept)


def count(team, units, store="A", sku="HAM", day=None):
    dated = (",count date", f",{day}") if day else ("", "")
    return upload(team, stock=f"sku,store,on_hand{dated[0]}\n{sku},{store},{units}{dated[1]}\n")


def held(team, store="A", sku="HAM"):
    """Units on hand, and on order."""
    (level,) = team.desk().levels([team.shop.catalogue[sku]], store)
    return level.on_hand, level.on_order


def drafted(team, *skus, **options):
    return team.tools().draft_reorder(list(skus) or ["HAM"], **options).approvals()[0].id


def ordered(team, *skus, **options):
    team.decide(id := drafted(team, *skus, **options), "approve")
    return id


def received(team):
    team.decide(id := ordered(team), "receive")
    return id
