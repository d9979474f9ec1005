// How CREATE and ALTER divide a table, and how other statements name a part of one.
parser grammar Partitions;

partitioning
  : PARTITION BY method=(RANGE | LIST | HASH) nameList (INTERVAL OPEN expression CLOSE)?
    AUTOMATIC? storeIn? subpartitioning? (PARTITIONS integer storeIn? | partitions)?
  ;

subpartitioning
  : SUBPARTITION BY method=(RANGE | LIST | HASH) nameList (SUBPARTITIONS integer storeIn?)?
    (SUBPARTITION TEMPLATE (subpartitions | templateCount=integer))?
  ;

storeIn: STORE IN nameList;

partitions: OPEN partition (COMMA partition)* CLOSE;

// The word before THAN is LESS, which is also the name of a token.
partition
  : PARTITION name?? (VALUES (less=name THAN)? valueRow)? partitionProperty*
    (SUBPARTITIONS integer storeIn? | subpartitions)?
  ;

subpartitions: OPEN subpartition (COMMA subpartition)* CLOSE;

subpartition: SUBPARTITION name?? (VALUES (name THAN)? valueRow)? partitionProperty*;

partitionProperty: physicalProperty | READ WRITE | INDEXING (ON | OFF);

partitionName
  : level=(PARTITION | SUBPARTITION) (OPEN name CLOSE | FOR valueRow)
  ;

alteredPartitions
  : level=(PARTITION | PARTITIONS | SUBPARTITION | SUBPARTITIONS)
    alteredPartition (COMMA alteredPartition)*
  ;

alteredPartition: name | OPEN name CLOSE | FOR valueRow;

partitionChange
  : ADD partition (COMMA partition)*                                         # addPartitions
  | DROP alteredPartitions                                                   # dropPartitions
  | TRUNCATE alteredPartitions ((DROP ALL? | REUSE) STORAGE)?                # truncatePartitions
  | RENAME alteredPartitions TO name                                         # renamePartition
  | EXCHANGE alteredPartitions WITH TABLE tableName
    ((INCLUDING | EXCLUDING) INDEXES)? ((WITH | WITHOUT) VALIDATION)?        # exchangePartition
  | SPLIT alteredPartitions ((AT | VALUES) valueRow)? (INTO partitions)?     # splitPartition
  | MERGE alteredPartitions (INTO partition)?                                # mergePartitions
  | COALESCE PARTITION                                                       # coalescePartition
  | SET INTERVAL OPEN expression? CLOSE                                      # setInterval
  | MODIFY partitioning                                                      # repartition
  | MODIFY alteredPartitions (ADD | DROP) VALUES valueRow                    # relistPartition
  | (MOVE alteredPartitions partitionProperty*
      | MODIFY alteredPartitions REBUILD? UNUSABLE LOCAL INDEXES
      | MODIFY alteredPartitions partitionProperty+)                         # movePartition
  ;

// Accepted, and without effect: indexes follow their segments, and readers never wait.
partitionUpkeep: (UPDATE | INVALIDATE) GLOBAL? INDEXES | ONLINE | parallel | NOPARALLEL;
